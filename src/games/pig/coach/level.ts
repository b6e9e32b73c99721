// Measures how well somebody plays, as the points that their mistakes lose in a turn. The chance
// that they lose would be a worse measure, because the same mistake costs far more chance in a
// close game than in a lopsided one.
import { sum } from '../../../common/index.js';
import type { Seat, Snapshot } from '../../../engine/index.js';
import type { Pig } from '../rules.js';
import { choicesOf, type GradedChoice, mistakesAmong, type Review, reviewGame } from './review.js';
import type { Solution } from './solver.js';

/** A choice counts for this many points at most, so that a wild one cannot outweigh many games. */
const mostForOneChoice = 4;

/**
 * Turns the chance that a choice lost into points, by dividing it by what one banked point is worth
 * there. That worth is the mean over the next ten points, or over the last ten before the goal if
 * that is nearer.
 */
function pointsLostBy({ position, cost }: GradedChoice, odds: Solution): number {
  if (cost === 0) return 0;
  const { score, opponentScore, turnTotal, goal } = position;
  const afterBanking = (total: number) =>
    1 - odds({ score: opponentScore, opponentScore: total, turnTotal: 0 }).win;
  const span = Math.min(10, goal - 1);
  const from = Math.min(goal - 1 - span, score + turnTotal);
  const worth = Math.max(0, afterBanking(from + span) - afterBanking(from)) / span;
  return Math.min(mostForOneChoice, cost / worth);
}

/** What one person lost in one game. */
export interface GameLoss {
  readonly points: number;
  readonly turns: number;
}

export const lossOf = (review: Review, seat: Seat, odds: Solution): GameLoss => ({
  points: sum(choicesOf(review, seat).map((choice) => pointsLostBy(choice, odds))),
  turns: review.turns[seat]!,
});

export interface GameRating extends GameLoss {
  /** The chance of winning that their choices gave away. */
  readonly cost: number;
  readonly mistakes: readonly GradedChoice[];
}

export function rateGame(game: Snapshot<Pig>, seat: Seat, odds: Solution): GameRating {
  const review = reviewGame(game, odds);
  const mistakes = mistakesAmong(choicesOf(review, seat));
  return { ...lossOf(review, seat, odds), cost: review.cost[seat]!, mistakes };
}

const turnsIn = (losses: readonly GameLoss[]) => sum(losses.map(({ turns }) => turns));

export const pointsLostPerTurn = (losses: readonly GameLoss[]): number =>
  sum(losses.map(({ points }) => points)) / Math.max(1, turnsIn(losses));

/**
 * The levels, from the lowest up. Each limit lies between two common ways of playing, so that one
 * way always gets the same level.
 */
export const levels = [
  { name: 'Beginner', below: Infinity },
  { name: 'Learner', below: 2 },
  { name: 'Steady', below: 1.2 },
  { name: 'Skilled', below: 0.5 },
  { name: 'Expert', below: 0.2 },
] as const;

export const levelOf = (pointsLost: number): number =>
  levels.findLastIndex(({ below }) => pointsLost < below);

/** It takes this many games to tell a level, and twice as many to tell a trend. */
export const gamesForALevel = 5;

/** Gives the index of the level that these games earn, once there are enough of them. */
export const levelAfter = (losses: readonly GameLoss[]): number | undefined =>
  losses.length < gamesForALevel ? undefined : levelOf(pointsLostPerTurn(losses));

/** The lowest level has no limit, so a place in it is measured from this many points. */
const worstShown = 4;

/** Gives the index of the level, plus the share of the way from its start to the next one. */
export function placeOf(pointsLost: number): number {
  const level = levelOf(pointsLost);
  const [start, end] = [Math.min(worstShown, levels[level]!.below), levels[level + 1]?.below ?? 0];
  return level + Math.max(0, (start - pointsLost) / (start - end));
}

/** Estimates the squared standard error of `pointsLostPerTurn`, from how the games differ. */
function uncertaintyOf(losses: readonly GameLoss[]): number {
  const rate = pointsLostPerTurn(losses);
  const spread = sum(losses.map(({ points, turns }) => (points - rate * turns) ** 2));
  return (spread * losses.length) / (losses.length - 1) / turnsIn(losses) ** 2;
}

/** A change is real only if it is more than this many points, and this many standard errors. */
const realChange = { points: 0.2, errors: 3 };

/** Gives the points lost per turn in each half of the games, if the two really differ. */
export function trendOf(
  oldestFirst: readonly GameLoss[],
): [before: number, now: number] | undefined {
  const half = Math.floor(oldestFirst.length / 2);
  if (half < gamesForALevel) return undefined;
  const halves = [oldestFirst.slice(0, -half), oldestFirst.slice(-half)];
  const [before = 0, now = 0] = halves.map(pointsLostPerTurn);
  const error = Math.sqrt(sum(halves.map(uncertaintyOf)));
  const isReal = Math.abs(now - before) > Math.max(realChange.points, realChange.errors * error);
  return isReal ? [before, now] : undefined;
}
