// All the facts of Statistics. Its pages and the command `stats` are both made from these.
import { counted, sum, type Work } from '../../common/index.js';
import { type Game, opponentTitle, personKey } from '../../engine/index.js';
import { gameNamed, games } from '../../games/index.js';
import type { Figure, PersonCard } from '../../render/index.js';
import type { Home } from '../../storage/home.js';
import { SavedGames } from '../../storage/saved-games.js';
import { asName, type Sentence, sentence } from '../../view/index.js';
import { openRatings, type Ratings } from '../../progress/level.js';
import { leastFacesToTest } from '../../progress/chi-square.js';
import { type Stats, statsGatherer } from '../../progress/statistics.js';
import {
  achievementsOf,
  addToPeople,
  type GameFigures,
  type Person,
} from '../../progress/parts.js';

export interface RatedCard extends PersonCard {
  readonly rating?: ReturnType<Ratings['of']>;
}

export interface Statistics {
  readonly stats: Stats;
  /** Whoever played last comes first. */
  readonly cards: readonly RatedCard[];
  /** Every person who is named in a saved game, even if they have not played. */
  readonly names: readonly string[];
}

function describeCount(count: number): string {
  if (count === 0) return 'not yet';
  return count === 1 ? 'once' : `${count} times`;
}

function achievementFigures(game: Game, { achieved }: GameFigures): Figure[] {
  return achievementsOf(game).flatMap(({ label, kind }, index) => {
    const value = achieved[index];
    if (value === undefined) return [];
    return { label, value: kind === 'count' ? describeCount(value) : `${value}` };
  });
}

function figuresOf(game: Game, figures: GameFigures): Figure[] {
  const { won, played, longestRun, leftUnfinished } = figures;
  const results = [
    { label: 'Won', value: `${won} of ${played}` },
    { label: 'Wins in a row', value: `${longestRun}` },
  ];
  return [
    ...(played > 0 ? results : [{ label: 'Finished', value: 'not yet' }]),
    ...achievementFigures(game, figures),
    ...(leftUnfinished > 0 ? [{ label: 'Left unfinished', value: `${leftUnfinished}` }] : []),
  ];
}

function bestsOf(played: readonly [Game, GameFigures][]): Figure[] {
  return played.flatMap(([game, { achieved }]) =>
    achievementsOf(game).flatMap(({ label, kind }, index) =>
      kind === 'best' && achieved[index] !== undefined
        ? { label, value: `${achieved[index]}` }
        : [],
    ),
  );
}

function cardOf({ name, games: figuresByGame }: Person, ratings: Ratings): RatedCard {
  const played = [...figuresByGame].sort(([a], [b]) => games.indexOf(a) - games.indexOf(b));
  // Only one of the games has ratings.
  const rating = played.map(([game]) => ratings.of(name, game)).find(Boolean);
  return {
    name,
    rating,
    progress: rating?.progress(),
    games: played.map(([game, figures]) => ({
      title: game.title,
      figures: figuresOf(game, figures),
    })),
    best: bestsOf(played)[0],
    wins: sum(played.map(([, { won }]) => won)),
  };
}

export function* gatherStatistics(home: Home, warn: (message: string) => void): Work<Statistics> {
  const ratings = yield* openRatings(home);
  const gatherer = statsGatherer();
  const people = new Map<string, Person>();
  const names = new Map<string, string>();
  yield* new SavedGames(home).search(warn, (saved) => {
    for (const { name, strategy } of saved.snapshot.members)
      if (!strategy && !names.has(personKey(name))) names.set(personKey(name), name);
    gatherer.add(saved.snapshot);
    ratings.add(saved);
    addToPeople(people, saved.snapshot);
  });
  return {
    stats: gatherer.result(),
    names: [...names.values()],
    cards: [...people.values()].map((person) => cardOf(person, ratings)),
  };
}

/** A computer that nobody has named goes by its title alone, unless a person is called that. */
export function nameInResults(
  { name, game, strategy }: Stats['players'][number],
  { players }: Stats,
): Sentence {
  if (!strategy) return asName(name);
  const title = opponentTitle(gameNamed(game), strategy);
  const isOffered = gameNamed(game).opponents.some((opponent) => opponent.name === strategy);
  const isPersonsName = players.some((other) => !other.strategy && other.name === (title ?? name));
  if (name === 'Computer' && isOffered && !isPersonsName) return asName(title ?? name);
  return sentence`${asName(name)} (${title ?? 'computer'})`;
}

export function verdictOnDice({ counts, pValue }: Stats['dice']): string {
  if (pValue === null)
    return `Are the dice fair? It takes ${leastFacesToTest} rolls to tell, and there ${sum(counts) === 1 ? 'has' : 'have'} been ${sum(counts)}.`;
  return `The dice look ${pValue < 0.01 ? 'unusual' : 'fair'} after ${counted(sum(counts), 'roll')}.`;
}
