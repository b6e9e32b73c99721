// The front end for a real terminal: a board that is redrawn in place, and single keys.
import {
  type Game,
  gameOverLine,
  isOver,
  type Move,
  type Report,
  type Snapshot,
} from '../../engine/index.js';
import { drawBanner, ink, width } from '../../render/index.js';
import { type Action, Exit, type Front, type Scene } from '../../session/front.js';
import { type Intent, parseIntent } from '../controls.js';
import type { Clock } from '../io/clock.js';
import { progressLine, runWork } from '../io/progress.js';
import { nothing, Screen } from '../io/screen.js';
import type { Key } from '../keys/decoder.js';
import type { IsText, Keyboard } from '../keys/keyboard.js';
import { drawButtons, focused, moveFocus } from './buttons.js';
import { drawBoard, drawTurnLine } from './drawing.js';
import { drawHelp, drawLegend, keysThatWork } from './legend.js';
import { questions } from './questions.js';
import { readsAsText } from './stray-keys.js';

const watchKeys = new Map<string, Action>([
  ['space', 'pause'],
  ['right', 'forward'],
  ['left', 'back'],
]);

const moveKeys = ({ setup }: Snapshot) => [
  ...setup.game.moves.map(({ key }) => key),
  'return',
  'space',
];

export function openBoard(screen: Screen, keyboard: Keyboard, clock: Clock): Front {
  const { choose, askText, askSecret } = questions(screen, keyboard);

  let shown: Scene | undefined;
  let note: string | undefined;
  let helping = false;
  let focus: Move | undefined;

  let game: Game | undefined;
  const isText: IsText = (keys) => readsAsText(game!, keys);

  function show(scene: Scene) {
    ({ game } = scene.snapshot.setup);
    shown = scene.watching?.opening ? undefined : scene;
    const notes = (columns: number) => (helping ? drawHelp(scene, columns) : note ? [note] : []);
    screen.setBackdrop(shown ? (size) => drawBoard(scene, notes(size.columns), size) : nothing);
  }

  const showControls = (scene: Scene, controls: readonly string[]) =>
    screen.setQuestion((size) => [...controls, ...drawLegend(scene, size)]);

  /** Keeps keys that were meant for one turn from playing the next. */
  function endTurn(snapshot: Snapshot) {
    keyboard.dropWaiting();
    keyboard.hush(moveKeys(snapshot));
  }

  /** Does the actions that mean the same everywhere, and passes the others on. */
  function handle(action: Intent, scene: Scene): Action | undefined {
    if (action === 'exit') throw new Exit();
    helping = action === 'help' && !helping;
    const { columns, rows } = screen.size();
    if (helping && (!shown || drawHelp(scene, columns).length + 7 > rows)) {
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
    if (name === 'escape') [note, helping] = [undefined, false];
    else if (text?.trim()) [note, helping] = [keysThatWork(scene), false];
    screen.refresh();
    return undefined;
  }

  function putAway(report?: Report) {
    [note, helping] = [undefined, false];
    if (shown) show({ snapshot: shown.snapshot, view: shown.view });
    else screen.setBackdrop(nothing);
    screen.keepBackdrop();
    shown = undefined;
    if (report) screen.print([...report.lines(screen.size().columns), '']);
  }

  return {
    interactive: true,
    singleKeys: true,
    say: (...lines) => screen.print(lines.flatMap((line) => line.split('\n'))),
    warn: (message) => screen.warn(message),
    work: (work) =>
      runWork(work, clock, (done) =>
        screen.setQuestion(({ columns }) => [progressLine(done, columns)]),
      ),
    askText,
    inSecret: (dialogue) => dialogue(askSecret),
    putAway,

    async choose(menu) {
      if (menu.banner) screen.setBackdrop(drawBanner);
      const value = await choose(menu);
      if (menu.banner) screen.setBackdrop(nothing);
      return value;
    },

    open(scene) {
      const { snapshot } = scene;
      const { seed } = snapshot.setup;
      if (shown) {
        screen.print([
          isOver(shown.snapshot)
            ? ink.strong(gameOverLine(shown.snapshot))
            : ink.faint('Game left unfinished.'),
          '',
        ]);
        endTurn(snapshot);
      }
      // The title cuts a long seed short.
      if (width(seed) > 12) screen.print([`Seed: ${seed}`]);
      [note, helping, focus] = [undefined, false, undefined];
      show(scene);
    },

    tell(scene) {
      note = undefined;
      const line = drawTurnLine(scene);
      if (line === undefined) return;
      screen.print([line]);
      focus = undefined;
      if (!shown?.watching) endTurn(scene.snapshot);
    },

    note(text) {
      note = text;
      screen.refresh();
    },

    async askMove(scene) {
      show(scene);
      for (;;) {
        focus = focused(scene.snapshot, focus);
        showControls(scene, [drawButtons(scene, focus)]);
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
      showControls(scene, scene.watching ? [] : [drawButtons(scene)]);
      const deadline = clock.now() + 1000 * seconds;
      for (let key; (key = await keyboard.next(isText, deadline));) {
        const { name } = key;
        const meant =
          name === 'f' ? 'finish' : (scene.watching && watchKeys.get(name)) || intentOf(key, scene);
        if (typeof meant === 'string') {
          const action = handle(meant, scene);
          if (action) return action;
        } else if (!scene.watching && moveKeys(scene.snapshot).includes(name)) {
          keyboard.hush(moveKeys(scene.snapshot));
        }
      }
      return undefined;
    },

    finish(scene) {
      [note, helping] = [undefined, false];
      show(scene);
      endTurn(scene.snapshot);
    },
  };
}
