import type { Work } from '../common/index.js';
import { isOver, isSamePerson, type Snapshot } from '../engine/index.js';
import type { Home } from '../storage/home.js';
import { isSameGame, searchGamesOf } from '../storage/saved-games.js';

/**
 * Whether a person has this name in a saved game other than `now`. A finished game counts as one of
 * the others, since a change of name comes too late for it.
 */
export function* isNamedInOtherGames(home: Home, name: string, now: Snapshot): Work<boolean> {
  const keepsName = (game: Snapshot) =>
    (isOver(now) || !isSameGame(game, now)) &&
    game.members.some((member) => !member.strategy && isSamePerson(member.name, name));
  return (yield* searchGamesOf(home, name, keepsName)) === true;
}
