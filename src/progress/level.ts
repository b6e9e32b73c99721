// Each person's level and ladder, for Statistics.
import type { Work } from '../common/index.js';
import { type Game, personKey, resultOf, type Seat } from '../engine/index.js';
import { cachedSolution } from '../games/pig/coach/solver.js';
import { asPig, pig } from '../games/pig/index.js';
import { gamesRated, isRatedFor } from '../games/pig/rated.js';
import { ratedSettings } from '../games/pig/settings.js';
import { Rating } from '../games/pig/ui/rating.js';
import type { Home } from '../storage/home.js';
import { type SavedGame, tryOpen } from '../storage/saved-games.js';

interface RatedPerson {
  /** The strategies that they have beaten. */
  readonly beaten: Set<string>;
  /**
   * For each seed, the first game that they played on it. In any later one they already knew the
   * dice.
   */
  readonly firstGames: Map<string, { id: string; seat: Seat; startedAt: string }>;
}

const newPerson = (): RatedPerson => ({ beaten: new Set(), firstGames: new Map() });

/**
 * Rates everybody in the games that are passed to `add`, which must be given the latest game first.
 */
export function* openRatings(home: Home) {
  const odds = yield* cachedSolution(ratedSettings);
  const people = new Map<string, RatedPerson>();

  function add({ id, snapshot }: SavedGame) {
    const game = asPig(snapshot);
    game?.players.forEach(({ name }, seat) => {
      if (!isRatedFor(game, seat)) return;
      const person = people.get(personKey(name)) ?? newPerson();
      people.set(personKey(name), person);
      const { strategy } = game.players[1 - seat]!;
      if (strategy && resultOf(game).winner === seat) person.beaten.add(strategy);

      const { seed, startedAt } = game.setup;
      const known = person.firstGames.get(seed);
      if (known && Date.parse(known.startedAt) < Date.parse(startedAt)) return;
      // A Map keeps a key in its first place, so the key is deleted to move it to this game's
      // place.
      person.firstGames.delete(seed);
      person.firstGames.set(seed, { id, seat, startedAt });
    });
  }

  /**
   * Gives a person's rating, if the game is Pig. Which games count is known only once all have been
   * seen, so those few are read again.
   */
  function of(name: string, game: Game): Rating | undefined {
    if (game.name !== pig.name) return undefined;
    const person = people.get(personKey(name)) ?? newPerson();
    const games = [...person.firstGames.values()].slice(0, gamesRated).flatMap(({ id, seat }) => {
      const saved = tryOpen(home, id);
      const snapshot = saved && asPig(saved.snapshot);
      return snapshot ? { snapshot, seat } : [];
    });
    return new Rating(games, person.beaten, odds);
  }
  return { add, of };
}

export type Ratings = ReturnType<typeof openRatings> extends Work<infer Result> ? Result : never;
