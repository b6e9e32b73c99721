// All that the saved games say of everybody. The pages of Statistics and the command `stats` are
// both made from this.
import { sum, type Work } from '../common/index.js';
import {
  type Face,
  faces,
  facesOf,
  type Game,
  isOver,
  personKey,
  type Snapshot,
} from '../engine/index.js';
import { games } from '../games/index.js';
import type { GameRating } from '../games/pig/coach/level.js';
import { pig } from '../games/pig/index.js';
import type { LadderResults } from '../games/pig/ladder.js';
import type { Home } from '../storage/home.js';
import { SavedGames } from '../storage/saved-games.js';
import { chiSquare, leastFacesToTest, pValue } from './chi-square.js';
import { type Figures, figuresOf } from './figures.js';
import { ladderResultsOf } from './ladder.js';
import { ratingsOf } from './level.js';
import { countResults, type Part, partsIn, seededFacesOf } from './parts.js';

/** One player's results in one game, such as Pig. Each strategy of a computer has its own. */
export interface Results extends ReturnType<typeof countResults> {
  readonly name: string;
  readonly strategy: string | null;
  readonly game: string;
  /** How often they threw each face, from 1 to 6. */
  readonly faces: number[];
}

export interface Person {
  readonly name: string;
  /** Somebody who has only sat at a table has played no game. */
  readonly games: readonly { readonly game: Game; readonly figures: Figures }[];
  /** This is set if they have played Pig. */
  readonly pig?: { readonly ladder: LadderResults; readonly ratings: readonly GameRating[] };
}

export interface Statistics {
  readonly finishedGames: number;
  readonly results: readonly Results[];
  /** Whoever played last comes first. */
  readonly people: readonly Person[];
  readonly dice: { readonly counts: number[]; readonly pValue: number | null };
}

const countFaces = (thrown: readonly Face[]) =>
  faces.map((face) => thrown.filter((each) => each === face).length);

const addUpFaces = (counts: readonly (readonly number[])[]) =>
  faces.map((face) => sum(counts.map((each) => each[face - 1]!)));

/** Games with one seed throw the same dice, so only the longest counts in the test of the dice. */
function noteDice(countsBySeed: Map<string, number[]>, game: Snapshot): void {
  const { seed, dice } = game.setup;
  const seeded = facesOf(game).slice(dice.length);
  if (seeded.length > sum(countsBySeed.get(seed) ?? [])) countsBySeed.set(seed, countFaces(seeded));
}

/** A person under their latest spelling, or a computer. */
interface PlayerParts extends Pick<Part, 'name' | 'strategy'> {
  readonly parts: Part[];
  /** Faces are added up as they come, since a count in each part would take much memory. */
  readonly facesByGame: Map<Game, number[]>;
}

function addPart({ parts, facesByGame }: PlayerParts, part: Part, game: Snapshot): void {
  parts.push(part);
  if (!part.result) return;
  const soFar = facesByGame.get(part.game) ?? countFaces([]);
  facesByGame.set(part.game, addUpFaces([soFar, countFaces(seededFacesOf(game, part.seat))]));
}

function* readEverybody(home: Home, warn: (message: string) => void) {
  const players = new Map<string, PlayerParts>();
  const countsBySeed = new Map<string, number[]>();
  let finishedGames = 0;
  function entryOf({ name, strategy }: Pick<Part, 'name' | 'strategy'>): PlayerParts {
    const key = JSON.stringify([strategy, strategy ? name.normalize() : personKey(name)]);
    if (!players.has(key)) players.set(key, { name, strategy, parts: [], facesByGame: new Map() });
    return players.get(key)!;
  }
  yield* new SavedGames(home).search(warn, ({ id, snapshot }) => {
    snapshot.members.forEach(entryOf);
    for (const part of partsIn(snapshot, id)) addPart(entryOf(part), part, snapshot);
    if (!isOver(snapshot)) return;
    finishedGames++;
    noteDice(countsBySeed, snapshot);
  });
  return {
    players: [...players.values()],
    finishedGames,
    counts: addUpFaces([...countsBySeed.values()]),
  };
}

const byGame = (all: readonly Part[]) =>
  games
    .map((game) => ({ game, parts: all.filter((part) => part.game === game) }))
    .filter(({ parts }) => parts.length > 0);

const resultsOf = ({ name, strategy, parts, facesByGame }: PlayerParts): Results[] =>
  byGame(parts.filter(({ result }) => result)).map(({ game, parts }) => ({
    name,
    strategy,
    game: game.name,
    ...countResults(parts),
    faces: facesByGame.get(game)!,
  }));

function* personOf(home: Home, { name, parts }: PlayerParts): Work<Person> {
  const played = byGame(parts).map(({ game, parts }) => ({ game, figures: figuresOf(parts) }));
  if (!played.some(({ game }) => game.name === pig.name)) return { name, games: played };
  const ratings = yield* ratingsOf(home, parts);
  return { name, games: played, pig: { ladder: ladderResultsOf(parts), ratings } };
}

export function* gatherStatistics(home: Home, warn: (message: string) => void): Work<Statistics> {
  const { players, finishedGames, counts } = yield* readEverybody(home, warn);
  const people = [];
  for (const player of players) if (!player.strategy) people.push(yield* personOf(home, player));
  return {
    finishedGames,
    results: players
      .flatMap(resultsOf)
      .sort((a, b) => b.played - a.played || b.won - a.won || (a.name < b.name ? -1 : 1)),
    people,
    dice: { counts, pValue: sum(counts) < leastFacesToTest ? null : pValue(chiSquare(counts)) },
  };
}
