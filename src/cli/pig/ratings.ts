// Each person's level and ladder, for Statistics.
import { personKey, type Snapshot } from '../../engine/index.js';
import { solved } from '../../games/pig/coach/solver.js';
import { asPig, pig } from '../../games/pig/index.js';
import { isRatedFor } from '../../games/pig/rated.js';
import { rated } from '../../games/pig/settings.js';
import { Rating } from '../../games/pig/ui/rating.js';

/** Rates everybody in the games that it is given, which must come the latest first. */
export function* openRatings() {
  const odds = yield* solved(rated);
  const ratings = new Map<string, Rating>();
  return {
    add(snapshot: Snapshot) {
      const game = asPig(snapshot);
      game?.players.forEach(({ name }, seat) => {
        if (!isRatedFor(game, seat)) return;
        if (!ratings.has(personKey(name))) ratings.set(personKey(name), new Rating(odds));
        ratings.get(personKey(name))!.add(game, seat);
      });
    },
    of: (player: { game: string; name: string; strategy: string | null }) =>
      player.game === pig.name && !player.strategy
        ? ratings.get(personKey(player.name))
        : undefined,
  };
}
