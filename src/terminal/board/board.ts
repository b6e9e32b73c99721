// The front end for a real terminal: a board that is redrawn in place, and single keys.
import { type Game, isOver, type Move, type Snapshot } from '../../engine/index.js';
import { ink, type Size, width } from '../../render/index.js';
import { type Action, Exit, type Front, lastLines, type Scene } from '../../session/front.js';
import { type Intent, parseIntent } from '../controls.js';
import type { Clock } from '../io/clock.js';
import { progressLine, runWork } from '../io/progress.js';
import { nothing, type Screen } from '../io/screen.js';
import type { Key } from '../keys/decoder.js';
import type { IsText, Keyboard } from '../keys/keyboard.js';
import { Animator } from './animator.js';
import { drawButtons, focused, moveFocus, playingKeys } from './buttons.js';
import { drawBoard, drawTurnLine, fullWidth, isInAir } from './drawing.js';
import { drawEnding } from './ending.js';
import { drawHelp, drawLegend, keysThatWork } from './legend.js';
import { airTime, celebration, motionLength } from './motion.js';
import { questions } from './questions.js';
import { readsAsText } from './stray-keys.js';

const watchKeys = new Map<string, Action>([
  ['space', 'pause'],
  ['right', 'forward'],
  ['left', 'back'],
]);

/** A scene, and the button that Enter presses if a person is being asked. */
type Shown = Scene & { readonly focus?: Move };

/** `leave` puts the board away at once, for when the program is ending. */
export function openBoard(
  screen: Screen,
  keyboard: Keyboard,
  clock: Clock,
): Front & { leave(): void } {
  let shown: Shown | undefined;
  /** What was shown before the step that is in motion. */
  let before: Shown | undefined;
  let note: string | undefined;
  let helping = false;
  let focus: Move | undefined;
  let game: Game | undefined;

  const { askSecret, ...asking } = questions(screen, keyboard, () => shown !== undefined);
  const isText: IsText = (keys) => readsAsText(game!, keys);
  const animator = new Animator(clock, () => screen.refresh());
  keyboard.onKey = () => animator.stop();
  const motion = () =>
    before && animator.time !== undefined ? { before, time: animator.time } : undefined;
  const say = (...lines: string[]) => screen.print(lines.flatMap((line) => line.split('\n')));

  function show(scene: Shown) {
    ({ game } = scene.snapshot.setup);
    shown = scene.watching?.opening ? undefined : scene;
    const notes = (columns: number) => (helping ? drawHelp(scene, columns) : note ? [note] : []);
    screen.setBackdrop(
      shown ? (size) => drawBoard(scene, notes(size.columns), size, motion()) : nothing,
    );
    screen.setQuestion((size) => {
      const known = isInAir(scene, motion()) ? before! : scene;
      return [
        ...(known.watching ? [] : [drawButtons(known, known.focus)]),
        ...drawLegend(known, size),
      ];
    });
  }

  function showEnding(scene: Scene) {
    shown = scene;
    const draw = ({ columns, rows }: Size) =>
      drawEnding(scene, { columns: Math.min(fullWidth, columns), rows }, animator.time);
    screen.setBackdrop(draw);
    screen.setQuestion(nothing);
  }

  /** Keeps keys that were meant for one turn from playing the next. */
  function endTurn(snapshot: Snapshot) {
    keyboard.dropWaiting();
    keyboard.hush(playingKeys(snapshot.setup.game));
  }

  /** Does the actions that mean the same everywhere, and passes the others on. */
  function handle(action: Intent, scene: Scene): Action | undefined {
    if (action === 'exit') throw new Exit();
    helping = action === 'help' && !helping;
    const { columns, rows } = screen.size();
    if (
      helping &&
      (!shown || drawHelp(scene, columns).length + 4 + scene.snapshot.players.length > rows)
    ) {
      screen.print(drawHelp(scene, columns));
      helping = false;
    }
    screen.refresh();
    return action === 'help' ? undefined : action;
  }

  /** What a key means in any scene. One that means nothing may still get an answer. */
  function intentOf({ name, text }: Key, scene: Scene): Intent | undefined {
    const meant = text && parseIntent(scene.snapshot.setup.game, name);
    if (meant) return meant;
    if (name === 'escape' && scene.watching?.canLeave && !helping) return name;
    if (name === 'escape') [note, helping] = [undefined, false];
    else if (text?.trim()) [note, helping] = [keysThatWork(scene), false];
    screen.refresh();
    return undefined;
  }

  function leave() {
    animator.stop();
    [note, helping] = [undefined, false];
    if (!shown) screen.setBackdrop(nothing);
    else if (isOver(shown.snapshot))
      showEnding({ ...shown, wasWatched: shown.wasWatched ?? Boolean(shown.watching) });
    else show({ snapshot: shown.snapshot, view: shown.view });
    screen.keepBackdrop();
    shown = undefined;
  }

  return {
    interactive: true,
    singleKeys: true,
    ...asking,
    say,
    warn: (message) => screen.warn(message),
    work: (work) =>
      runWork(work, clock, (done) =>
        screen.setQuestion(({ columns }) => [progressLine(done, columns)]),
      ),
    inSecret: (talk) => talk({ interactive: true, say, askSecret }),
    askPuzzle: async (card) => (await import('./practice.js')).askPuzzle(screen, keyboard, card),
    leave,
    async putAway() {
      await animator.rest();
      leave();
      say('');
    },

    open(scene) {
      const { snapshot } = scene;
      const { seed } = snapshot.setup;
      animator.stop();
      if (shown) {
        screen.print([
          ...(isOver(shown.snapshot)
            ? lastLines(shown).map(ink.strong)
            : [ink.faint('Game left unfinished.')]),
          '',
        ]);
        endTurn(snapshot);
      }
      // The title cuts a long seed short.
      if (width(seed) > 12) screen.print([`Seed: ${seed}`]);
      [note, helping, focus] = [undefined, false, undefined];
      show(scene);
    },

    tell(scene, speed) {
      const { watching, hint } = shown ?? {};
      animator.start(motionLength(scene), speed);
      [before, note] = [shown && { ...shown, moment: false }, undefined];
      // The old hint holds its rows until the new one is worked out.
      show({ ...scene, watching, hint });
      const line = drawTurnLine(scene);
      if (line === undefined) return;
      animator.cue(airTime(scene.snapshot), () => screen.print([line]));
      focus = undefined;
      if (!watching) endTurn(scene.snapshot);
    },

    note(text) {
      note = text;
      screen.refresh();
    },

    async askMove(scene) {
      for (;;) {
        focus = focused(scene.snapshot, focus);
        show({ ...scene, focus });
        const key = (await keyboard.next(isText))!;
        const { name } = key;
        // An f can come just after the computer's turn has ended.
        if (name === 'f') continue;
        const meant = name === 'return' || name === 'space' ? focus : intentOf(key, scene);
        const action = meant && handle(meant, scene);
        if (action) return action;
        focus = moveFocus(scene.snapshot, focus, name);
      }
    },

    async wait(scene, seconds) {
      show(scene);
      const deadline = clock.now() + 1000 * seconds;
      for (let key; (key = await keyboard.next(isText, deadline));) {
        const { name } = key;
        const meant =
          name === 'f' ? 'finish' : (scene.watching && watchKeys.get(name)) || intentOf(key, scene);
        if (typeof meant === 'string') {
          const action = handle(meant, scene);
          if (action) return action;
        } else if (!scene.watching && playingKeys(scene.snapshot.setup.game).includes(name)) {
          keyboard.hush(playingKeys(scene.snapshot.setup.game));
        }
      }
      return undefined;
    },

    async finish(scene, isAnimated) {
      [note, helping] = [undefined, false];
      endTurn(scene.snapshot);
      await animator.rest();
      // Whoever pressed Enter while the last dice were in the air was not choosing a rematch.
      keyboard.drop(playingKeys(scene.snapshot.setup.game));
      if (!isOver(scene.snapshot)) return show(scene);
      animator.start(celebration, isAnimated ? 1 : Infinity);
      showEnding(scene);
    },
  };
}
