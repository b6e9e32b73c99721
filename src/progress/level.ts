// How well a person plays Pig.
import type { Work } from '../common/index.js';
import type { Snapshot } from '../engine/index.js';
import { type GameRating, rateGame } from '../games/pig/coach/level.js';
import { cachedSolution } from '../games/pig/coach/solver.js';
import { asPig } from '../games/pig/index.js';
import { gamesRated } from '../games/pig/rated.js';
import { ratedSettings } from '../games/pig/settings.js';
import type { Home } from '../storage/home.js';
import { tryOpen } from '../storage/saved-games.js';
import { firstOnEachSeed, type Part } from './parts.js';

/** Gives those of one person's parts that their level goes by, the oldest first. */
export const partsForLevel = (parts: readonly Part[]): Part[] =>
  firstOnEachSeed(parts.filter(({ isRated }) => isRated)).slice(-gamesRated);

/**
 * Rates the games that a person's level goes by. Which those are is known only once all have been
 * seen, so they are read again. `justEnded` is the game of a part that has no ID.
 */
export function* ratingsOf(
  home: Home,
  parts: readonly Part[],
  justEnded?: Snapshot,
): Work<GameRating[]> {
  const ratings = [];
  for (const { id, seat } of partsForLevel(parts)) {
    const odds = yield* cachedSolution(ratedSettings);
    const snapshot = id === undefined ? justEnded : tryOpen(home, id)?.snapshot;
    const game = snapshot && asPig(snapshot);
    if (game) ratings.push(rateGame(game, seat, odds));
    yield 1;
  }
  return ratings;
}
