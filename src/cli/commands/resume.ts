import {
  canGoOn,
  Failure,
  type Given,
  hasFileSeat,
  isBetweenGames,
  isOver,
  type Work,
} from '../../engine/index.js';
import { Folder, type SavedGame } from '../../storage/folder.js';
import { complain } from '../../terminal/io/exits.js';
import { withProgress } from '../../terminal/io/progress.js';
import { resumeFlags } from '../flags.js';
import { commandLine } from '../suggestions.js';
import { sitDown } from './play.js';

/** A game or series that was left for a new one goes on from just before that. */
export function resumable(saved: SavedGame): SavedGame | undefined {
  if (hasFileSeat(saved.snapshot)) return undefined;
  const snapshot = saved.snapshot.left ? saved.snapshot.previous! : saved.snapshot;
  return canGoOn(snapshot) || isBetweenGames(snapshot) ? { ...saved, snapshot } : undefined;
}

/** Any finished game of a series leads to its latest. */
function* find(id: string): Work<SavedGame> {
  const folder = new Folder();
  const saved = yield* folder.find(id);
  const later = isOver(saved.snapshot) && folder.laterGame(saved.snapshot);
  return later ? yield* folder.find(later) : saved;
}

export async function resume(
  id: string | undefined,
  flags: Given<typeof resumeFlags>,
): Promise<void> {
  const saved = await withProgress(id === undefined ? new Folder().unfinished(complain) : find(id));
  if (!saved) throw new Failure('There is no unfinished game to resume.');
  const open = resumable(saved);
  if (!open) {
    const why = isOver(saved.snapshot)
      ? 'is finished'
      : hasFileSeat(saved.snapshot)
        ? 'was played by a strategy file'
        : 'reached the limit on steps';
    throw new Failure(
      `Game ${saved.id} ${why}, so it cannot be resumed. To watch it: ${commandLine('replay', saved.id)}`,
    );
  }
  return sitDown(flags, (lobby) => lobby.resume(open));
}
