import { counted, type Seat, type Snapshot, sum } from '../../../engine/index.js';
import { ink } from '../../../render/index.js';
import {
  gamesForALevel,
  levelOf,
  levels,
  type Loss,
  lossOf,
  pointsLostPerTurn,
  trendOf,
} from '../coach/rating.js';
import { type Choice, choicesOf, mistakesAmong, review } from '../coach/review.js';
import type { Solution } from '../coach/solver.js';
import type { Pig } from '../rules.js';
import { gamesRated } from '../settings.js';
import { advice } from './advice.js';

/** Rounded down, so that a figure never seems to have reached the limit that it is under. */
const inPoints = (points: number) => (Math.floor(100 * points) / 100).toFixed(2);

/** What takes a player from each level to the next. */
const waysUp = [
  'Standing on about 10 usually does it.',
  'Standing on about 15 usually does it.',
  'Standing on about 20 usually does it.',
  'Risk more when behind, and less when ahead.',
];

function describeLevel(name: string, losses: readonly Loss[]): string[] {
  const lost = pointsLostPerTurn(losses);
  const at = levelOf(lost);
  const next = levels[at + 1];
  return [
    ink.strong(`${name}'s level: ${levels[at]!.name} (${at + 1} of ${levels.length})`),
    `  Mistakes lost ${inPoints(lost)} points a turn in the last ${losses.length} games of Pig.`,
    next
      ? `  To reach ${next.name}, lose less than ${next.below}. ${waysUp[at]}`
      : '  That is the top level.',
  ];
}

function describeTrend(losses: readonly Loss[]): string[] {
  const trend = trendOf(losses);
  if (!trend) return [];
  const [before, now] = trend;
  const way = now < before ? 'Getting better' : 'Getting worse';
  return [
    `  ${way}: the earlier games lost ${inPoints(before)}, and the later ones ${inPoints(now)}.`,
  ];
}

/** One person's rating, from games that are added the latest first. */
export class Rating {
  private readonly costs: number[] = [];
  private readonly losses: Loss[] = [];
  private readonly mistakes: Choice[] = [];

  constructor(private readonly odds: Solution) {}

  add(finished: Snapshot<Pig>, seat: Seat): void {
    if (this.losses.length === gamesRated) return;
    const reviewed = review(finished, this.odds);
    this.costs.unshift(reviewed.cost[seat]!);
    this.losses.unshift(lossOf(reviewed, seat, this.odds));
    this.mistakes.push(...mistakesAmong(choicesOf(reviewed, seat)));
  }

  /** The fields of `stats --json`. */
  figures() {
    return {
      costPerGame: sum(this.costs) / this.costs.length,
      pointsLostPerTurn: pointsLostPerTurn(this.losses),
    };
  }

  describe(name: string): string[] {
    const { losses, mistakes, odds } = this;
    const { habit, remedy } = advice(mistakes, odds, losses.length);
    const tip = remedy ? [`  ${name} ${habit}`, `  ${remedy}`] : [];
    if (losses.length >= gamesForALevel)
      return [...describeLevel(name, losses), ...describeTrend(losses), ...tip];
    return [
      ink.strong(`${name}'s level: too few games to tell`),
      `  It takes ${gamesForALevel} games of Pig to 100 between two, and ${name} has played ${counted(losses.length, 'game')}.`,
      ...tip,
    ];
  }
}
