import { canGoOn, Failure, type Given, isOver } from '../../engine/index.js';
import { Folder } from '../../storage/folder.js';
import { complain } from '../../terminal/io/exits.js';
import { withProgress } from '../../terminal/io/progress.js';
import { resumeFlags } from '../flags.js';
import { commandLine } from '../suggestions.js';
import { sitDown } from './play.js';

export async function resume(
  id: string | undefined,
  flags: Given<typeof resumeFlags>,
): Promise<void> {
  const folder = new Folder();
  const saved = await withProgress(
    id === undefined ? folder.unfinished(complain) : folder.find(id),
  );
  if (!saved) throw new Failure('There is no unfinished game to resume.');
  // A game that was left for a new one goes on from just before that.
  const snapshot = saved.snapshot.left ? saved.snapshot.previous! : saved.snapshot;
  if (!canGoOn(snapshot)) {
    const why = isOver(snapshot) ? 'is finished' : 'reached the limit on steps';
    throw new Failure(
      `Game ${saved.id} ${why}, so it cannot be resumed. To watch it: ${commandLine('replay', saved.id)}`,
    );
  }
  return sitDown(flags, undefined, { ...saved, snapshot });
}
