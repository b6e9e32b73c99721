// The front end for a real terminal: a board that is redrawn in place, and single keys.
import { gameOverLine, isOver, type Play } from '../core/play.js';
import { drawBanner } from '../render/banner.js';
import { ink } from '../render/look.js';
import { width } from '../render/text.js';
import { type Action, keyOf, parseAction } from './actions.js';
import { screenSize } from './appearance.js';
import { drawBoard, drawHelp, drawLegend, drawTurnLine } from './board-view.js';
import { buttonsOf, buttonsPrompt, drawButtons } from './buttons.js';
import { deadlineIn } from './doorbell.js';
import { Exit } from './exits.js';
import type { Front, Scene } from './front.js';
import { Keyboard, nameOf } from './keyboard.js';
import { progressLine, runWork } from './progress.js';
import { runPrompt } from './prompts.js';
import { questions } from './questions.js';
import { enterRawMode } from './raw-mode.js';
import { nothing, Screen } from './screen.js';

const watchKeys = new Map<string, Action>([
  ['space', 'pause'],
  ['right', 'forward'],
  ['left', 'back'],
]);

const moveKeys = ({ setup }: Play) => [...setup.game.moves.map(keyOf), 'return', 'space'];

export function openBoard(): Front {
  const screen = new Screen();
  const close = enterRawMode({
    onLeave(forGood) {
      if (forGood) putAway();
      screen.stepAside();
    },
    onReturn: () => screen.refresh(),
  });
  const keyboard = new Keyboard();
  const { choose, askText, askSecret } = questions(screen, keyboard);

  let shown: Scene | undefined;
  let note: string | undefined;
  let helping = false;
  let focus: string | undefined;

  function show(scene: Scene) {
    shown = scene.watching?.opening ? undefined : scene;
    const notes = (columns: number) => (helping ? drawHelp(scene, columns) : note ? [note] : []);
    screen.setBackdrop(shown ? (size) => drawBoard(scene, notes(size.columns), size) : nothing);
  }

  const showControls = (scene: Scene, controls: readonly string[]) =>
    screen.setQuestion((size) => [...controls, ...drawLegend(scene, size)]);

  /** Keeps keys that were meant for one turn from playing the next. */
  function endTurn(play: Play) {
    keyboard.dropWaiting();
    keyboard.hush(moveKeys(play));
  }

  /** Does the actions that mean the same everywhere, and passes the others on. */
  function handle(action: Action, scene: Scene): Action | undefined {
    if (action === 'exit') throw new Exit();
    helping = action === 'help' && !helping;
    const { columns, rows } = screenSize();
    if (helping && (!shown || drawHelp(scene, columns).length + 7 > rows)) {
      screen.print(drawHelp(scene, columns));
      helping = false;
    }
    screen.refresh();
    return action === 'help' ? undefined : action;
  }

  function putAway() {
    [note, helping] = [undefined, false];
    if (shown) show({ play: shown.play });
    else screen.setBackdrop(nothing);
    screen.keepBackdrop();
    shown = undefined;
  }

  return {
    interactive: true,
    singleKeys: true,
    say: (...lines) => screen.print(lines.flatMap((line) => line.split('\n'))),
    warn: (message) => screen.warn(message),
    work: (work) =>
      runWork(work, (done) => screen.setQuestion(({ columns }) => [progressLine(done, columns)])),
    askText,
    inSecret: (dialogue) => dialogue(askSecret),
    putAway,
    close,

    async choose(menu) {
      if (menu.banner) screen.setBackdrop(drawBanner);
      const value = await choose(menu);
      if (menu.banner) screen.setBackdrop(nothing);
      return value;
    },

    open(play) {
      const { seed } = play.setup;
      if (shown) {
        screen.print([
          isOver(shown.play)
            ? ink.strong(gameOverLine(shown.play))
            : ink.faint('Game left unfinished.'),
          '',
        ]);
        endTurn(play);
      }
      // The title cuts a long seed short.
      if (width(seed) > 12) screen.print([`Seed: ${seed}`]);
      [note, helping, focus] = [undefined, false, undefined];
      show({ play });
    },

    tell(play) {
      note = undefined;
      const line = drawTurnLine(play);
      if (line === undefined) return;
      screen.print([line]);
      focus = undefined;
      if (!shown?.watching) endTurn(play);
    },

    note(text) {
      note = text;
      screen.refresh();
    },

    async ask(scene) {
      show(scene);
      for (;;) {
        const config = { game: scene.play.setup.game, buttons: buttonsOf(scene.play, true), focus };
        const answer = await runPrompt(keyboard, {
          start: (streams) => buttonsPrompt(config, streams),
          onRender: (lines) => showControls(scene, lines),
          screenKey: (key) => nameOf(key) !== '',
        });
        focus = answer.focus;
        const action = handle(answer.action, scene);
        if (action) return action;
      }
    },

    async wait(scene, seconds) {
      show(scene);
      showControls(scene, scene.watching ? [] : [drawButtons(buttonsOf(scene.play, false))]);
      const deadline = deadlineIn(seconds);
      for (let key; (key = await keyboard.next(deadline));) {
        const name = nameOf(key);
        const meant =
          name === 'f'
            ? 'finish'
            : (scene.watching && watchKeys.get(name)) || parseAction(scene.play.setup.game, name);
        if (typeof meant === 'string') {
          const action = handle(meant, scene);
          if (action) return action;
        } else if (!scene.watching && moveKeys(scene.play).includes(name)) {
          keyboard.hush(moveKeys(scene.play));
        }
      }
      return undefined;
    },

    finish(play) {
      [note, helping] = [undefined, false];
      show({ play });
      endTurn(play);
    },
  };
}
