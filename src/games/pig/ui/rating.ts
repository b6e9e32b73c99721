// A person's level in words. The ratings are those of the games that it goes by, the oldest first.
import { counted, sum } from '../../../common/index.js';
import type { LevelTrack } from '../../../render/index.js';
import {
  type GameRating,
  gamesForALevel,
  levelAfter,
  levels,
  placeOf,
  pointsLostPerTurn,
  trendOf,
} from '../coach/level.js';
import { ladder } from '../ladder.js';
import { adviceOn } from './advice.js';

/** This rounds down, so that a figure never seems to have reached a limit that it is under. */
const formatPoints = (points: number) => (Math.floor(100 * points) / 100).toFixed(2);

const ordinals = ['first', 'second', 'third', 'fourth', 'top'];

/** Advice is about this many of the latest games, since a habit of long ago may be gone. */
const gamesAdvisedOn = 3;

/** The fields of `stats --json`. */
export const ratingJson = (ratings: readonly GameRating[]) =>
  ratings.length === 0
    ? { costPerGame: null, pointsLostPerTurn: null }
    : {
        costPerGame: sum(ratings.map(({ cost }) => cost)) / ratings.length,
        pointsLostPerTurn: pointsLostPerTurn(ratings),
      };

function describePlace(level: number, place: number, earlierPlace?: number): string {
  const next = levels[level + 1]?.name;
  const way = ['on the way to', 'about halfway to', 'close to'][Math.floor(3 * (place - level))];
  const where = next ? `${way ?? 'close to'} ${next}` : 'there is no higher level';
  if (earlierPlace === undefined) return `${levels[level]!.name}, and ${where}.`;
  return `${earlierPlace <= place ? 'Better than before, and' : 'Not as good as before, but'} ${where}.`;
}

export function levelTrackOf(ratings: readonly GameRating[]): LevelTrack {
  const names = levels.map(({ name }) => name);
  const level = levelAfter(ratings);
  if (level === undefined) {
    const more = ratings.length > 0 ? 'more ' : '';
    const gamesToGo = counted(gamesForALevel - ratings.length, `${more}game`);
    return { names, words: `To get a level, play ${gamesToGo} of Pig to 100 with two players.` };
  }
  const place = placeOf(pointsLostPerTurn(ratings));
  const trend = trendOf(ratings);
  const earlierPlace = trend && placeOf(trend[0]);
  return {
    names,
    reached: {
      level,
      place,
      earlierPlace,
      words: `Level: ${names[level]}, the ${ordinals[level]} of five.`,
    },
    words: describePlace(level, place, earlierPlace),
  };
}

export function adviceAfter(ratings: readonly GameRating[]): string {
  const latest = ratings.slice(-gamesAdvisedOn).reverse();
  if (latest.length === 0)
    return `To climb the ladder, beat ${ladder[0]!.title} in a game of Pig to 100.`;
  return adviceOn(
    latest.flatMap(({ mistakes }) => mistakes),
    latest.length,
  );
}

function describeTrend(ratings: readonly GameRating[]): string[] {
  const trend = trendOf(ratings);
  if (!trend) return [];
  const [before, now] = trend;
  const way = now < before ? 'Getting better' : 'Getting worse';
  return [
    `${way}: the earlier games lost ${formatPoints(before)}, and the later ones ${formatPoints(now)}.`,
  ];
}

/** The figures behind the level, which only the command `stats` prints. */
export function describeRatings(ratings: readonly GameRating[]): string[] {
  const level = levelAfter(ratings);
  if (level === undefined) return [];
  const next = levels[level + 1];
  return [
    `Mistakes lost ${formatPoints(pointsLostPerTurn(ratings))} points a turn in the last ${ratings.length} games of Pig.`,
    ...(next ? [`${next.name} begins below ${next.below}.`] : []),
    ...describeTrend(ratings),
  ];
}
