// The interface for a real terminal: a board that is drawn in place, above inquirer's prompts.
import { setImmediate } from 'node:timers/promises';
import { printable, withCheck } from '../../common/index.js';
import { isOver, seatToMove } from '../../engine/index.js';
import { rulesPage, type Styled } from '../../render/index.js';
import { endedTurn, handOverSeconds, type Scene } from '../../session/scene.js';
import { type Action, Exit, type Ui } from '../../session/ui.js';
import { parseRequest, type Request } from '../controls.js';
import type { Clock } from '../io/clock.js';
import { progressLine, runWork } from '../io/progress.js';
import { noFooter, type Screen } from '../io/screen.js';
import type { Key } from '../keys/decoder.js';
import type { Keyboard } from '../keys/keyboard.js';
import { previewMenu } from '../prompts/menu.js';
import { askButtons, keysOfGame, playingKeys } from '../prompts/move.js';
import { askSecret, askText } from '../prompts/text.js';
import { chooseOnBoard } from './choose.js';
import { GameDisplay } from './game-display.js';
import { keysPage } from './keys-page.js';
import { describeWrongKey, drawLegend } from './legend.js';
import { drawLogin } from './login-board.js';
import { mainMenuLogo } from './menu-logo.js';
import { buttonsOf, drawUnaskedButtons } from './move-buttons.js';
import { showPages, waitForEnter } from './pager.js';
import { askPuzzle } from './practice-questions.js';
import { drawSummary } from './summary.js';

const watchKeys = new Map<string, Action>([
  ['space', { kind: 'pause' }],
  ['right', { kind: 'step-forward' }],
  ['left', { kind: 'step-back' }],
]);

/**
 * After a game, the playing keys are ignored until they have rested for this long, so that they
 * cannot start the next game.
 */
const keyPauseAfterGame = 1000;

/** A computer's or a replay's button is shown pressed for this share of the pause. */
const pressedShare = 0.25;

/** Lines that are printed in the shell when the board has gone. */
interface TranscriptPart {
  lines: Styled[];
  readonly isWarning?: boolean;
}

export function openBoard(
  screen: Screen,
  keyboard: Keyboard,
  clock: Clock,
  { showsKeys = true } = {},
): Ui & { transcript(): TranscriptPart[] } {
  const terminal = { screen, keyboard };
  const display = new GameDisplay(screen, clock);
  const { animator } = display;
  const transcript: TranscriptPart[] = [];
  /** The place in the transcript for the game that is on the screen. */
  let summary: TranscriptPart | undefined;
  /** The move that Enter makes, once the player has moved the focus in this turn. */
  let focus: string | undefined;
  keyboard.onKeys = () => animator.stop();

  function closeGame() {
    animator.stop();
    if (summary && display.scene)
      summary.lines = [...drawSummary(display.scene, screen.size()), ''];
    summary = undefined;
    display.setNote();
    display.show(undefined);
  }

  /** Keeps keys that were meant for one turn from playing the next. */
  function endTurn({ snapshot, isHandOver }: Scene) {
    focus = undefined;
    keyboard.dropWaiting();
    keyboard.pause.start(
      playingKeys(snapshot.setup.game),
      isHandOver ? 1000 * handOverSeconds : undefined,
    );
  }

  /** Shows the buttons while no question is open. The button of `pressedMove` is shown pressed. */
  const showButtons = (scene: Scene, pressedMove?: string) =>
    screen.setFooter((size) => [
      drawUnaskedButtons(scene, size.columns, pressedMove),
      ...(showsKeys ? drawLegend(scene, size) : []),
    ]);

  /** Gives what a key means in any scene. After a wrong letter, a note lists the right ones. */
  function requestOf({ name, text }: Key, scene: Scene): Request | undefined {
    const request = text && parseRequest(scene.snapshot.setup.game, name);
    if (request) return request;
    const canLeave = scene.watching ? scene.watching.canLeave : !display.hasNote;
    if (name === 'escape' && canLeave) return { kind: 'main-menu' };
    if (name === 'escape') display.setNote();
    else if (text?.trim()) display.setNote(describeWrongKey(scene));
    return undefined;
  }

  const workWithBar: Ui['work'] = (work) =>
    runWork(work, clock, (done) =>
      screen.setFooter(({ columns }) => [progressLine(done, columns)]),
    );

  /** Deals with Exit and the rules, and passes any other action on. */
  async function handleRequest(request: Request, scene: Scene): Promise<Action | undefined> {
    if (request.kind === 'exit') throw new Exit();
    if (request.kind !== 'help') return request;
    const rules = rulesPage(scene.view.rules(scene.snapshot.setup.settings));
    await showPages(terminal, { pages: [rules, keysPage(scene)], turnLabel: 'Rules or keys' });
    return undefined;
  }

  return {
    interactive: true,

    transcript() {
      closeGame();
      return transcript;
    },
    say(...lines) {
      screen.say(lines);
      transcript.push({ lines });
    },
    warn(message) {
      screen.say([printable(message)]);
      transcript.push({ lines: [message], isWarning: true });
    },
    note: (text) => display.setNote(text),
    work: workWithBar,
    workUnlessLeft: (work) => workWithBar(withCheck(work, () => keyboard.throwIfLeaving())),

    showGame(scene) {
      if (display.scene) endTurn(scene);
      closeGame();
      summary = { lines: [] };
      transcript.push(summary);
      display.show(scene);
    },

    showStep(scene, speed) {
      display.showStep(scene, speed);
      if (!scene.watching && endedTurn(scene)) endTurn(scene);
    },

    async finish(scene, isAnimated) {
      display.setNote();
      endTurn(scene);
      const keys = playingKeys(scene.snapshot.setup.game);
      if (!scene.watching) keyboard.pause.start(keys, keyPauseAfterGame);
      await animator.untilStopped();
      // Whoever pressed Enter while the last dice were in the air was not choosing a rematch.
      if (keyboard.dropWaiting(keys)) keyboard.pause.start(keys, keyPauseAfterGame);
      screen.setFooter(noFooter);
      if (isOver(scene.snapshot)) display.showGameOver(scene, isAnimated);
      else display.show(scene);
    },

    celebrate: (scene, isAnimated) => display.showGameOver(scene, isAnimated),

    announceProgress(search) {
      void display.addProgress(search);
      return Promise.resolve();
    },

    async close() {
      await animator.untilStopped();
      closeGame();
    },

    logIn(game, challenge, seed) {
      let introduction = '';
      return challenge.run(seed, {
        interactive: true,
        drawsTiles: true,
        introduce: (line) => (introduction = line),
        say: (line) => screen.say([line]),
        askSecret(question, tiles) {
          screen.setBoard((size, messages) =>
            drawLogin({ game, seed, introduction, tiles }, size, messages),
          );
          return askSecret(terminal, question);
        },
      });
    },

    async askMove(scene) {
      const { snapshot } = scene;
      const { game } = snapshot.setup;
      for (;;) {
        display.show(scene);
        if (keyboard.hasKeys()) animator.stop();
        await new Promise<void>((resolve) => display.whenLanded(resolve));
        const request = await askButtons(terminal, {
          game,
          seat: seatToMove(snapshot),
          buttons: ({ columns }) => buttonsOf(scene, columns),
          focus,
          onFocus: (move) => (focus = move),
          below: (size) => drawLegend(scene, size),
          // An f that was meant to finish the computer's turn can come just after it has ended, so
          // it is ignored.
          onOtherKey: (key) => (key.name === 'f' ? undefined : requestOf(key, scene)),
        });
        if (request.kind === 'move') showButtons(scene, request.move);
        const action = await handleRequest(request, scene);
        if (action) return action;
      }
    },

    async wait(scene, seconds) {
      const { game } = scene.snapshot.setup;
      const deadline = clock.now() + 1000 * seconds;
      function onKey(key: Key): Request | undefined {
        animator.stop();
        if (key.name === 'f') return { kind: 'finish' };
        if (scene.watching && watchKeys.has(key.name)) return watchKeys.get(key.name);
        if (!playingKeys(game).includes(key.name)) return requestOf(key, scene);
        // A key that is hammered now must not play the next person's turn.
        if (!scene.watching) keyboard.pause.prolong();
      }
      const pressTime = clock.now() + 1000 * seconds * (1 - pressedShare);
      for (;;) {
        display.show(scene);
        display.whenLanded(() => showButtons(scene));
        let request = await keyboard.readUntil(keysOfGame(game), onKey, pressTime);
        if (!request || request.kind === 'step-forward')
          display.whenLanded(() => showButtons(scene, scene.comingMove));
        request ??= await keyboard.readUntil(keysOfGame(game), onKey, deadline);
        const action = request && (await handleRequest(request, scene));
        if (action || !request) return action;
      }
    },

    choose: (menu) => chooseOnBoard(terminal, menu, display),

    async preview(menu) {
      // Taking the terminal asks for a redraw, which would erase the menu if it came later.
      await setImmediate();
      screen.setBoard(mainMenuLogo);
      await previewMenu(terminal, menu);
      // This lets the screen be painted before the work that follows holds up the event loop.
      await setImmediate();
    },

    askText: (question, current, parse) => askText(terminal, question, current, parse),
    askPuzzle: (card) => askPuzzle(terminal, card, (lines) => transcript.push({ lines })),
    finishPractice(pages) {
      transcript.push({ lines: pages.text(screen.size().columns) });
      return showPages(terminal, pages);
    },
    showPages: (pages) => showPages(terminal, pages),
    waitForEnter: () => waitForEnter(terminal),
  };
}
