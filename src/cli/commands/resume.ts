import { canGoOn, Failure, type Given, isOver } from '../../engine/index.js';
import { findSaved, latestUnfinished } from '../../storage/folder.js';
import { complain } from '../../terminal/io/exits.js';
import { resumeFlags } from '../flags.js';
import { commandLine } from '../suggestions.js';
import { sitDown } from './play.js';

export function resume(id: string | undefined, flags: Given<typeof resumeFlags>): Promise<void> {
  const saved = id === undefined ? latestUnfinished(complain) : findSaved(id);
  if (!saved) throw new Failure('There is no unfinished game to resume.');
  const { snapshot } = saved;
  if (!canGoOn(snapshot)) {
    const why = isOver(snapshot)
      ? 'is finished'
      : snapshot.left
        ? 'was left for a new game'
        : 'reached the limit on steps';
    throw new Failure(
      `Game ${saved.id} ${why}, so it cannot be resumed. To watch it: ${commandLine('replay', saved.id)}`,
    );
  }
  return sitDown(flags, undefined, saved);
}
