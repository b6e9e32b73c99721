// Shows a game that has already been played, as a demo, a replay or a film.
import { type LoginStage, type Snapshot, snapshotsOf } from '../engine/index.js';
import { viewOf } from '../games/views.js';
import { isAnimated, type Options } from './options.js';
import { describeChange, newsOf, type Scene } from './scene.js';
import { hintFor, type Ui } from './ui.js';

export interface WatchOptions extends Options {
  /** This is set if the game was opened from a menu, to which Esc then goes back. */
  readonly canLeave?: boolean;
  readonly login?: readonly LoginStage[];
  /** This is awaited after the last step has been shown, and before the result is. */
  readonly beforeResult?: () => Promise<void>;
}

function scenesOf(game: Snapshot, login: readonly LoginStage[] = []): Scene[] {
  const view = viewOf(game.setup.game);
  const snapshots = snapshotsOf(game).filter(({ entry }) => entry?.kind !== 'hint');
  const moveIn = ({ entry }: Partial<Snapshot> = {}) =>
    entry?.kind === 'step' ? entry.move : undefined;
  return [
    ...login.map((stage) => ({ snapshot: snapshots[0]!, view, login: stage })),
    ...snapshots.map((snapshot, index) => ({
      snapshot,
      view,
      pausesOnThrow:
        moveIn(snapshot) !== undefined && newsOf({ snapshot, view })?.specialThrow !== undefined,
      comingMove: moveIn(snapshots[index + 1]),
    })),
  ];
}

/**
 * Gives the length of the pause after a scene, in paces. A special throw and each announcement add
 * half a pace.
 */
function pauseLengthOf(scene: Scene): number {
  const announcements = newsOf(scene)?.announcements?.length ?? 0;
  return 1 + (scene.pausesOnThrow ? 0.5 : 0) + 0.5 * announcements;
}

function showEntry(ui: Ui, scene: Scene, speed: number): void {
  const { entry } = scene.snapshot;
  if (scene.login) return;
  switch (entry?.kind) {
    case undefined:
      return ui.showGame(scene);
    case 'step':
      return ui.showStep(scene, speed);
    case 'rename':
    case 'join':
    case 'leave':
    case 'return':
      return ui.note(describeChange(entry, scene.snapshot));
    case 'hint':
    case 'abandon':
      return;
  }
}

/** Shows a game from its start to its last entry. */
export async function watchGame(ui: Ui, game: Snapshot, options: WatchOptions): Promise<void> {
  const scenes = scenesOf(game, options.login);
  const { canLeave } = options;
  const last = scenes.length - 1;
  let { pace } = options;
  let paused = false;
  let index = 0;
  let shownUpTo = -1;

  for (;;) {
    const scene = { ...scenes[index]!, watching: { paused, canLeave } };
    const { pausesOnThrow } = scene;
    // A step's motion has to end within the pause before the next.
    const speed = isAnimated(options) ? Math.max(1, 1 / pace) : Infinity;
    if (index > shownUpTo) showEntry(ui, scene, speed);
    shownUpTo = Math.max(shownUpTo, index);
    if (index === last && !pausesOnThrow && !paused) break;

    const hint = await hintFor(ui, scene, options);
    const action = await ui.wait(
      { ...scene, hint },
      paused ? Infinity : pace * pauseLengthOf(scene),
    );
    if (!action && index === last) break;
    switch (action?.kind) {
      case undefined:
        index++;
        break;
      case 'step-forward':
        index = Math.min(last, index + 1);
        paused = true;
        break;
      case 'step-back':
        index = Math.max(0, index - 1);
        paused = true;
        break;
      case 'pause':
        paused = !paused;
        break;
      case 'finish':
        paused = false;
        pace = 0;
        break;
      case 'main-menu':
        return ui.close();
      // These are for somebody who is playing.
      case 'move':
      case 'hint':
      case 'new-game':
      case 'players':
    }
  }

  await options.beforeResult?.();
  const end = { ...scenes[last]!, pausesOnThrow: false, watching: { paused, canLeave } };
  await ui.finish(end, isAnimated(options));
  if (canLeave) await ui.waitForEnter();
  await ui.close();
}
