// Measures how well somebody plays, as the points that their mistakes lose in a turn. The chance
// that they lose would be a worse measure, because the same mistake costs far more chance in a
// close game than in a lopsided one.
import { sum } from '../../../common/index.js';
import type { Seat } from '../../../engine/index.js';
import { choicesOf, type GradedChoice, type Review } from './review.js';
import type { Solution } from './solver.js';

/**
 * A choice counts for this many points at most, so that one wild choice cannot outweigh many games.
 */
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

/**
 * Estimates the square of the standard error of `pointsLostPerTurn`, from how much the games
 * differ.
 */
function uncertaintyOf(losses: readonly GameLoss[]): number {
  const rate = pointsLostPerTurn(losses);
  const spread = sum(losses.map(({ points, turns }) => (points - rate * turns) ** 2));
  return (spread * losses.length) / (losses.length - 1) / turnsIn(losses) ** 2;
}

/**
 * A change counts as real only if it is more than this many points, and more than this many
 * standard errors.
 */
const realChange = { points: 0.2, errors: 3 };

/**
 * Gives the points lost per turn in the earlier and the later half of the games, if those really
 * differ.
 */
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
