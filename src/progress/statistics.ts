// Each player's results, and the count of each face, over all the saved games.
import { sum } from '../common/index.js';
import {
  type Face,
  faces,
  facesOf,
  isOver,
  personKey,
  type Player,
  type Seat,
  sharesNameWithPerson,
  type Snapshot,
  stepsOf,
} from '../engine/index.js';
import { chiSquare, leastFacesToTest, pValue } from './chi-square.js';

/** One player's results in one game, such as Pig. */
interface Results extends Pick<Player, 'name' | 'strategy'> {
  readonly game: string;
  played: number;
  won: number;
  drawn: number;
  /** How often they threw each face, from 1 to 6. */
  readonly faces: number[];
}

export type Stats = ReturnType<ReturnType<typeof statsGatherer>['result']>;

/**
 * A result counts for nobody if a stand-in finished the game, or if two people in it had one name.
 */
export const resultCountsFor = ({ players }: Snapshot, seat: Seat): boolean =>
  !players[seat]!.standsInFor && !sharesNameWithPerson(players, seat);

const countFaces = (thrown: readonly Face[]) =>
  faces.map((face) => thrown.filter((each) => each === face).length);

/**
 * Gives the faces that each seat threw. It leaves out those that --dice gave, and those of a
 * stand-in.
 */
function seededFacesBySeat(game: Snapshot): Face[][] {
  const thrown = game.players.map((): Face[] => []);
  let facesSoFar = 0;
  for (const { seat, faces, before } of stepsOf(game))
    for (const face of faces) {
      facesSoFar++;
      const isSeeded = facesSoFar > game.setup.dice.length;
      if (isSeeded && !before.players[seat]!.standsInFor) thrown[seat]!.push(face);
    }
  return thrown;
}

/**
 * Adds up games that are given one at a time, the latest first. Its memory grows only with the
 * players and the seeds.
 */
export function statsGatherer() {
  const players = new Map<string, Results>();
  // Two games with one seed throw the same dice, so only the longer one counts in the test of the
  // dice.
  const countsBySeed = new Map<string, number[]>();
  const spellings = new Map<string, string>();
  let games = 0;
  function add(snapshot: Snapshot) {
    for (const { name, strategy } of snapshot.players)
      if (!strategy && !spellings.has(personKey(name))) spellings.set(personKey(name), name);
    if (!isOver(snapshot)) return;
    games++;
    const { game, seed, dice } = snapshot.setup;
    const { winner } = game.rules.result(snapshot.state);
    const thrown = seededFacesBySeat(snapshot);
    snapshot.players.forEach(({ name: written, strategy }, seat) => {
      if (!resultCountsFor(snapshot, seat)) return;
      const name = strategy ? written : spellings.get(personKey(written))!;
      const key = JSON.stringify([game.name, strategy, name.normalize()]);
      const results = players.get(key) ?? {
        name,
        strategy,
        game: game.name,
        played: 0,
        won: 0,
        drawn: 0,
        faces: countFaces([]),
      };
      results.played++;
      if (winner === seat) results.won++;
      if (winner === null) results.drawn++;
      for (const face of thrown[seat]!) results.faces[face - 1]!++;
      players.set(key, results);
    });
    const seeded = facesOf(snapshot).slice(dice.length);
    if (seeded.length > sum(countsBySeed.get(seed) ?? []))
      countsBySeed.set(seed, countFaces(seeded));
  }
  function result() {
    const counts = [...countsBySeed.values()].reduce(
      (all, more) => all.map((count, face) => count + more[face]!),
      countFaces([]),
    );
    return {
      games,
      players: [...players.values()].sort(
        (a, b) => b.played - a.played || b.won - a.won || (a.name < b.name ? -1 : 1),
      ),
      dice: { counts, pValue: sum(counts) < leastFacesToTest ? null : pValue(chiSquare(counts)) },
    };
  }
  return { add, result };
}
