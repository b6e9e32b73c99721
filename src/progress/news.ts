// Finds out whether anybody has just beaten a best of their own, such as their best turn.
import type { Work } from '../common/index.js';
import { isSamePerson, type Snapshot } from '../engine/index.js';
import type { NewBest } from '../session/scene.js';
import type { Home } from '../storage/home.js';
import { ifReadable, isSameGame, type SavedGame } from '../storage/saved-games.js';
import { achievementsOf, participationsIn } from './parts.js';

/** A value from the game that has just ended, and the highest one found in earlier games so far. */
interface Candidate {
  readonly name: string;
  /** The index of the achievement among those of the game. */
  readonly index: number;
  readonly value: number;
  readonly before?: number;
}

function candidatesIn(finished: Snapshot): Candidate[] {
  return participationsIn(finished).flatMap(({ name, achieved }) =>
    achievementsOf(finished.setup.game).flatMap(({ kind }, index) => {
      const value = achieved[index];
      return kind === 'best' && value !== undefined ? { name, index, value } : [];
    }),
  );
}

/** Gives the candidates that are better than anything in this earlier game. */
function stillAhead(candidates: readonly Candidate[], earlier: Snapshot): Candidate[] {
  const parts = participationsIn(earlier);
  return candidates.flatMap((candidate) => {
    const { name, index, value, before = -Infinity } = candidate;
    const then = parts.find((part) => isSamePerson(part.name, name))?.achieved[index];
    if (then === undefined) return candidate;
    return then >= value ? [] : { ...candidate, before: Math.max(before, then) };
  });
}

/**
 * The search starts with the latest game, and stops once everybody has had a game that is as good.
 */
export function* newBestsIn(home: Home, finished: Snapshot): Work<NewBest[]> {
  const { game } = finished.setup;
  let candidates = candidatesIn(finished);
  if (candidates.length === 0) return [];
  function visit({ snapshot }: SavedGame) {
    if (snapshot.setup.game === game && !isSameGame(snapshot, finished))
      candidates = stillAhead(candidates, snapshot);
    return candidates.length === 0;
  }
  yield* ifReadable(home, (folder) => folder.search(() => undefined, visit));
  // Somebody's first value has nothing before it, and so beats nothing.
  return candidates.flatMap(({ name, index, value, before }) =>
    before === undefined ? [] : { name, label: achievementsOf(game)[index]!.label, value, before },
  );
}
