// Where a person stands on the ladder. It is worked out from the saved games, and never stored.
import type { Work } from '../common/index.js';
import {
  isSamePerson,
  resultOf,
  type Snapshot,
  type SoloGame,
  soloGameOf,
  type Table,
} from '../engine/index.js';
import { asPig, asPigTable } from '../games/pig/index.js';
import { describeResults, ladder, ladderStepOf, type Results } from '../games/pig/ladder.js';
import { isRatedFor, isRatedTable } from '../games/pig/rated.js';
import type { OpponentNotes } from '../session/opponents-menu.js';
import type { FirstWin } from '../session/scene.js';
import type { Home } from '../storage/home.js';
import type { RecordSeats } from '../storage/quick-read.js';
import { isSameGame, searchGamesOf } from '../storage/saved-games.js';

/** Gives undefined unless this is a rated game of one person against one computer. */
function ladderGameOf(snapshot: Snapshot): (SoloGame & { isWon: boolean }) | undefined {
  const solo = soloGameOf(snapshot.players);
  const game = asPig(snapshot);
  if (!solo || !game || !isRatedFor(game, solo.seat)) return undefined;
  return { ...solo, isWon: resultOf(snapshot).winner === solo.seat };
}

/**
 * Goes through a person's games on the ladder until `stopsAt` returns true. It gives whether that
 * happened, or undefined if the saved games cannot be read.
 */
function searchLadderGames(
  home: Home,
  name: string,
  fits: (seating: RecordSeats) => boolean,
  stopsAt: (game: SoloGame & { isWon: boolean }, snapshot: Snapshot) => boolean | void,
): Work<boolean | undefined> {
  function visit(snapshot: Snapshot) {
    const game = ladderGameOf(snapshot);
    return game && isSamePerson(game.name, name) && stopsAt(game, snapshot);
  }
  return searchGamesOf(home, name, visit, fits);
}

/**
 * Gives the person's results against each computer, for setup's list of opponents. Only Pig has
 * them.
 */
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
  const results = new Map<string, Results>();
  const isSolo = ({ strategies }: RecordSeats) =>
    strategies.length === 2 && strategies.some(Boolean);
  yield* searchLadderGames(home, name, isSolo, ({ strategy, isWon }) => {
    const { played = 0, won = 0 } = results.get(strategy) ?? {};
    results.set(strategy, { played: played + 1, won: won + (isWon ? 1 : 0) });
  });
  const preface = 'The ladder: beat each computer, from the weakest to the strongest.';
  return { preface, results: describeResults(results) };
}

/** Gives undefined unless a person has just beaten one of the five computers for the first time. */
export function* firstWinIn(home: Home, finished: Snapshot): Work<FirstWin | undefined> {
  const game = ladderGameOf(finished);
  const step = game?.isWon ? ladderStepOf(game.strategy) : -1;
  if (!game || step < 0) return undefined;
  // The winner makes the last step. So if the computer made it, the person has not won that game.
  const mayBeWin = ({ strategies, lastSeat = -1 }: RecordSeats) =>
    strategies.includes(game.strategy) && !strategies[lastSeat];
  const hasWonBefore = yield* searchLadderGames(
    home,
    game.name,
    mayBeWin,
    ({ strategy, isWon }, snapshot) =>
      isWon && strategy === game.strategy && !isSameGame(snapshot, finished),
  );
  return hasWonBefore === false
    ? { name: game.name, beaten: ladder[step]!, next: ladder[step + 1] }
    : undefined;
}
