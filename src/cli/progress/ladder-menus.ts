// The ladder in the menus: setup's list of computers, and the main menu's next game.
import type { Work } from '../../common/index.js';
import { type Table, withChange } from '../../engine/index.js';
import { gameNamed } from '../../games/index.js';
import { asPigTable, pig } from '../../games/pig/index.js';
import { describeResults } from '../../games/pig/ladder.js';
import { isRatedTable } from '../../games/pig/rated.js';
import { type NextRung, readLadderResults } from '../../progress/ladder.js';
import type { OpponentNotes } from '../../session/opponents-menu.js';
import { startGames } from '../../session/session.js';
import type { Choice } from '../../session/ui.js';
import type { Home } from '../../storage/home.js';
import { asName, sentence } from '../../view/index.js';
import type { CliSession } from '../open-session.js';
import { rememberedOptions } from '../open-setup.js';
import { plainTableWith } from '../table-from-flags.js';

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

export function nextRungChoice(
  session: CliSession,
  { name, opponent }: NextRung,
): Choice<() => Promise<void>> {
  function start() {
    const game = gameNamed(pig.name);
    const strategy = opponent.name;
    session.table = withChange(plainTableWith(game, [name]), { kind: 'set-opponent', strategy });
    // With hints on, the game would not count for the ladder.
    session.options = { ...rememberedOptions(session, game), hints: false };
    session.rememberOpponent(strategy);
    return startGames(session);
  }
  return {
    label: `Play ${opponent.title}`,
    description: sentence`Next on ${asName(name)}'s ladder`,
    value: start,
  };
}
