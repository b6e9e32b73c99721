import type { Work } from '../../common/index.js';
import type { Table } from '../../engine/index.js';
import { asPigTable } from '../../games/pig/index.js';
import { describeResults } from '../../games/pig/ladder.js';
import { isRatedTable } from '../../games/pig/rated.js';
import { readLadderResults } from '../../progress/ladder.js';
import type { OpponentNotes } from '../../session/opponents-menu.js';
import type { Home } from '../../storage/home.js';

/** Gives the person's results against each computer, for setup's list of opponents in Pig. */
export function* ladderNotesFor(
  home: Home,
  table: Table,
  name: string,
): Work<OpponentNotes | undefined> {
  const pigTable = asPigTable(table);
  if (!pigTable) return undefined;
  // The computers are in order of strength only in the rated game.
  if (!isRatedTable(pigTable))
    return { preface: 'The ladder counts only one-die games to 100 with no head start.' };
  const preface = 'The ladder: beat each computer, from the weakest to the strongest.';
  return { preface, results: describeResults(yield* readLadderResults(home, name)) };
}
