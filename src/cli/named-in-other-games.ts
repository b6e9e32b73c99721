import type { Work } from '../common/index.js';
import { isOver, isSamePerson, type Snapshot } from '../engine/index.js';
import type { Home } from '../storage/home.js';
import { gameKey, ifReadable, type SavedGame } from '../storage/saved-games.js';

/**
 * Whether a person has this name in a saved game other than `now`. A finished game counts as one of
 * the others, since a change of name comes too late for it.
 */
export function* isNamedInOtherGames(home: Home, name: string, now: Snapshot): Work<boolean> {
  const isThem = (other: string) => isSamePerson(other, name);
  const keepsName = ({ snapshot }: SavedGame) =>
    (isOver(now) || gameKey(snapshot.setup) !== gameKey(now.setup)) &&
    snapshot.members.some((member) => !member.strategy && isThem(member.name));
  const found = yield* ifReadable(home, function* (folder) {
    const ids = yield* folder.idsWhere(({ names }) => names.some(isThem));
    return yield* folder.search(() => undefined, keepsName, ids);
  });
  return found !== undefined;
}
