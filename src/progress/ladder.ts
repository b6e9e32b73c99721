// Where a person stands on the ladder.
import type { Work } from '../common/index.js';
import type { Snapshot, TitledOpponent } from '../engine/index.js';
import { pig } from '../games/pig/index.js';
import { ladder, type LadderResults } from '../games/pig/ladder.js';
import { ratedSettings } from '../games/pig/settings.js';
import type { Home } from '../storage/home.js';
import type { RecordSummary } from '../storage/quick-read.js';
import { ifReadable, isSameGame, type SavedGame, type SavedGames } from '../storage/saved-games.js';
import type { FirstWin } from '../view/index.js';
import { countResults, type Part, partsIn } from './parts.js';
import { hasName, partsOfPerson, readParts, searchWhere } from './search.js';

/** The parts must all be of one person. */
export const ladderResultsOf = (parts: readonly Part[]): LadderResults =>
  ladder.map(({ name }) => countResults(parts.filter(({ opponent }) => opponent === name)));

const mayBeOnLadder = ({ game, rules, strategies }: RecordSummary) =>
  game === pig.name &&
  (rules.goal ?? ratedSettings.goal) === ratedSettings.goal &&
  strategies.length === 2 &&
  strategies.some(Boolean);

export function* readLadderResults(home: Home, name: string): Work<LadderResults> {
  const parts = yield* ifReadable(home, function* (folder) {
    const found = yield* folder.summariesWhere(
      (each) => mayBeOnLadder(each) && hasName(each, name),
    );
    return yield* readParts(folder, [...found.keys()]);
  });
  return ladderResultsOf(partsOfPerson(parts ?? [], name));
}

/** This stops at the first win that it finds, so it is quicker than `readLadderResults`. */
function hasBeaten(folder: SavedGames, name: string, rung: number, except?: Snapshot) {
  // The winner makes the last step. So if the computer made it, the person has not won that game.
  const mayBeWin = (summary: RecordSummary) =>
    mayBeOnLadder(summary) &&
    summary.strategies.includes(ladder[rung]!.name) &&
    !summary.strategies[summary.lastSeat ?? -1] &&
    hasName(summary, name);
  const isWin = ({ snapshot }: SavedGame) =>
    !(except && isSameGame(snapshot, except)) &&
    ladderResultsOf(partsOfPerson(partsIn(snapshot), name))[rung]!.won > 0;
  return searchWhere(folder, mayBeWin, isWin);
}

/** Gives undefined unless a person has just beaten one of the five computers for the first time. */
export function* firstWinIn(home: Home, finished: Snapshot): Work<FirstWin | undefined> {
  const parts = partsIn(finished);
  const rung = ladderResultsOf(parts).findIndex(({ won }) => won > 0);
  const name = parts.find(({ opponent }) => opponent)?.name;
  if (rung < 0 || !name) return undefined;
  const hasWonBefore = yield* ifReadable(home, (folder) => hasBeaten(folder, name, rung, finished));
  return hasWonBefore === false
    ? { name, beaten: ladder[rung]!, next: ladder[rung + 1] }
    : undefined;
}

export interface NextRung {
  readonly name: string;
  readonly opponent: TitledOpponent;
}

/** Finds somebody in the latest game who has beaten a rung, and has another to go. */
export function* nextRungOfLastPlayer(folder: SavedGames): Work<NextRung | undefined> {
  const latest = yield* folder.search(
    () => undefined,
    () => true,
  );
  for (const { name, strategy } of latest?.snapshot.players ?? []) {
    if (strategy) continue;
    let rung = ladder.length - 1;
    while (rung >= 0 && !(yield* hasBeaten(folder, name, rung))) rung--;
    const opponent = ladder[rung + 1];
    if (rung >= 0 && opponent) return { name, opponent };
  }
}
