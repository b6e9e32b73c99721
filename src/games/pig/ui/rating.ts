import { counted, sum } from '../../../common/index.js';
import type { Seat, Snapshot } from '../../../engine/index.js';
import { bold, type Styled } from '../../../render/index.js';
import {
  type GameLoss,
  gamesForALevel,
  levelOf,
  levels,
  lossOf,
  pointsLostPerTurn,
  trendOf,
} from '../coach/level.js';
import { choicesOf, type GradedChoice, mistakesAmong, reviewGame } from '../coach/review.js';
import type { Solution } from '../coach/solver.js';
import { describeLadder } from '../ladder.js';
import type { Pig } from '../rules.js';
import { advice } from './advice.js';

/** This rounds down, so that a figure never seems to have reached a limit that it is under. */
const formatPoints = (points: number) => (Math.floor(100 * points) / 100).toFixed(2);

/** What takes a player from each level to the next. */
const adviceByLevel = [
  'Standing on about 10 usually does it.',
  'Standing on about 15 usually does it.',
  'Standing on about 20 usually does it.',
  'Risk more when behind, and less when ahead.',
];

const ordinals = ['first', 'second', 'third', 'fourth', 'top'];

/** Advice is about this many of the latest games, since a habit of long ago may be gone. */
const gamesAdvisedOn = 3;

function describeLevel(name: string, losses: readonly GameLoss[]): Styled[] {
  const lost = pointsLostPerTurn(losses);
  const index = levelOf(lost);
  const next = levels[index + 1];
  const isThere = levelOf(pointsLostPerTurn(losses.slice(-gamesAdvisedOn))) > index;
  const way = isThere ? 'Play on as in the latest games.' : adviceByLevel[index];
  return [
    bold(`${name}'s level: ${levels[index]!.name}, the ${ordinals[index]} of five levels`),
    `  Mistakes lost ${formatPoints(lost)} points a turn in the last ${losses.length} games of Pig.`,
    ...(next ? [`  To reach ${next.name}, lose less than ${next.below}. ${way}`] : []),
  ];
}

function describeTrend(losses: readonly GameLoss[]): string[] {
  const trend = trendOf(losses);
  if (!trend) return [];
  const [before, now] = trend;
  const way = now < before ? 'Getting better' : 'Getting worse';
  return [
    `  ${way}: the earlier games lost ${formatPoints(before)}, and the later ones ${formatPoints(now)}.`,
  ];
}

/** A finished game, and the seat that the person had in it. */
export interface RatedGame {
  readonly snapshot: Snapshot<Pig>;
  readonly seat: Seat;
}

/** One person's rating. */
export class Rating {
  private readonly costs: number[] = [];
  private readonly losses: GameLoss[] = [];
  private readonly latestMistakes: GradedChoice[] = [];

  /** `beaten` has the strategies that the person has ever beaten. */
  constructor(
    latestFirst: readonly RatedGame[],
    private readonly beaten: ReadonlySet<string>,
    private readonly odds: Solution,
  ) {
    for (const { snapshot, seat } of latestFirst) {
      const reviewed = reviewGame(snapshot, odds);
      this.costs.unshift(reviewed.cost[seat]!);
      this.losses.unshift(lossOf(reviewed, seat, odds));
      if (this.losses.length <= gamesAdvisedOn)
        this.latestMistakes.push(...mistakesAmong(choicesOf(reviewed, seat)));
    }
  }

  /** The fields of `stats --json`. */
  figures() {
    return {
      costPerGame: sum(this.costs) / this.costs.length,
      pointsLostPerTurn: pointsLostPerTurn(this.losses),
    };
  }

  describe(name: string): Styled[] {
    const { losses, latestMistakes, odds } = this;
    const games = Math.min(gamesAdvisedOn, losses.length);
    const { habit, remedy } = advice(latestMistakes, odds, games);
    const when = `In the last ${games > 1 ? `${games} games` : 'game'}`;
    const level =
      losses.length >= gamesForALevel
        ? [...describeLevel(name, losses), ...describeTrend(losses)]
        : [
            bold(`${name}'s level: too few games to tell`),
            `  It takes ${gamesForALevel} different games of Pig to 100 between two, and ${name} has played ${counted(losses.length, 'game')}.`,
          ];
    return [
      ...level.slice(0, 1),
      `  ${describeLadder(this.beaten)}`,
      ...level.slice(1),
      ...(remedy ? [`  ${when}, ${name} ${habit}`, `  ${remedy}`] : []),
    ];
  }
}
