// Tells whether two records are of one game, as when it has been copied or is open in two windows.
import { BadValue } from '../common/index.js';
import {
  advance,
  entriesOf,
  isUnhintedChoice,
  type Snapshot,
  snapshotsOf,
} from '../engine/index.js';
import { makeLine } from './record.js';

const isHint = ({ entry }: Snapshot) => entry?.kind === 'hint';

const namesAndTimes = /"(name|joins|startedAt)":"(\\.|[^"\\])*"/g;

/**
 * Writes what happened in a game as one text, so that the text of an earlier point is a beginning
 * of it. Names, times and hints are left out, since they can differ between two copies of one game.
 */
export const courseOf = (snapshot: Snapshot): string =>
  snapshotsOf(snapshot)
    .filter((at) => !isHint(at))
    .map((at) =>
      at.entry?.kind === 'step'
        ? `${at.entry.move}${at.entry.faces.join('')} `
        : makeLine(at).replace(namesAndTimes, '$1'),
    )
    .join('');

/**
 * Gives the saved game with whatever this window has played beyond it, under the saved names. If
 * that is nothing it gives the saved game itself, and if the two differ it gives undefined.
 */
export function mergeGames(saved: Snapshot, own: Snapshot): Snapshot | undefined {
  const [savedCourse, ownCourse] = [courseOf(saved), courseOf(own)];
  if (!ownCourse.startsWith(savedCourse))
    return savedCourse.startsWith(ownCourse) ? saved : undefined;

  const withoutHints = (game: Snapshot) => snapshotsOf(game).filter((at) => !isHint(at));
  const lastShared = withoutHints(own)[withoutHints(saved).length - 1]!;
  const newEntries = entriesOf(own).slice(entriesOf(lastShared).length);
  try {
    let merged = saved;
    for (const entry of newEntries)
      if (entry.kind !== 'hint' || isUnhintedChoice(merged)) merged = advance(merged, entry);
    return merged;
  } catch (error) {
    // A name that was given in this window may be another seat's in the saved game.
    if (!(error instanceof BadValue)) throw error;
  }
}
