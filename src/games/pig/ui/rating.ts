import { counted, type Seat, type Snapshot, sum } from '../../../engine/index.js';
import { ink, appearance, sparkline } from '../../../render/index.js';
import { type Choice, review } from '../coach/review.js';
import type { Solution } from '../coach/solver.js';
import type { Pig } from '../rules.js';
import { gamesRated } from '../settings.js';
import { advice } from './advice.js';
import { inPoints } from './review-report.js';

/** What each strategy gives away in a game against perfect play. A test works them out. */
export const scale = [
  { name: 'keep-pace', title: 'Racer', cost: 0.0046 },
  { name: 'hold:25', title: 'Daredevil', cost: 0.0211 },
  { name: 'hold:20', title: 'hold:20', cost: 0.0399 },
  { name: 'classic', title: 'Classic', cost: 0.0688 },
  { name: 'hold:10', title: 'Mouse', cost: 0.2011 },
];

function levelOf(cost: number): string {
  const at = scale.findIndex((step) => cost <= step.cost);
  const [better, worse] = [scale.at(at < 0 ? -1 : at - 1)!, scale[at]].map(
    (step) =>
      step &&
      (step.title.toLowerCase() === step.name ? step.title : `${step.title} (${step.name})`),
  );
  if (at === 0) return cost === 0 ? 'perfect' : `between ${worse} and perfect`;
  return worse ? `between ${worse} and ${better}` : `not yet as good as ${better}`;
}

const mean = (costs: readonly number[]) => sum(costs) / costs.length;

/** `costs` run from the oldest game to the latest. */
function trendOf(costs: readonly number[]): string[] {
  if (costs.length < 2) return [];
  const half = Math.floor(costs.length / 2);
  const [early, late] = [costs.slice(0, -half), costs.slice(-half)].map(mean) as [number, number];
  const chart = appearance.plain ? '' : `${sparkline(costs, 0.05)}  `;
  return [
    `  Trend: ${chart}from ${inPoints(early)} to ${inPoints(late)} in the latest ${half === 1 ? 'game' : half}. Lower is better.`,
  ];
}

export interface Rating {
  /** Games come the latest first. Those beyond `gamesRated` are not looked at. */
  add(finished: Snapshot<Pig>, seat: Seat): void;
  /** The chance of winning that is given away in a game, on average. */
  cost(): number;
  describe(name: string): string[];
}

export function openRating(odds: Solution): Rating {
  const costs: number[] = [];
  const choices: Choice[] = [];
  return {
    add(finished, seat) {
      if (costs.length === gamesRated) return;
      const reviewed = review(finished, odds);
      costs.unshift(reviewed.cost[seat]!);
      const own = reviewed.choices.filter((choice) => choice.seat === seat);
      // One right choice is enough to show that there were any.
      choices.push(...own.filter(({ cost }, index) => cost > 0 || index === 0));
    },
    cost: () => mean(costs),
    describe: (name) => [
      ink.strong(
        `${name} gives away ${inPoints(mean(costs))} percentage points of winning chance in a game.`,
      ),
      `  Over ${counted(costs.length, 'rated game')} of Pig, that is ${levelOf(mean(costs))}.`,
      ...trendOf(costs),
      `  ${advice(choices, odds, costs.length)}`,
    ],
  };
}
