import { counted, sum } from '../../../common/index.js';
import type { Seat, Snapshot } from '../../../engine/index.js';
import type { Progress } from '../../../render/index.js';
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
import { pig } from '../index.js';
import { describeLadder, ladder, nextLadderStep } from '../ladder.js';
import type { Pig } from '../rules.js';
import { adviceOn } from './advice.js';

/** This rounds down, so that a figure never seems to have reached a limit that it is under. */
const formatPoints = (points: number) => (Math.floor(100 * points) / 100).toFixed(2);

const ordinals = ['first', 'second', 'third', 'fourth', 'top'];

/** Advice is about this many of the latest games, since a habit of long ago may be gone. */
const gamesAdvisedOn = 3;

function describeTrend(losses: readonly GameLoss[]): string[] {
  const trend = trendOf(losses);
  if (!trend) return [];
  const [before, now] = trend;
  const way = now < before ? 'Getting better' : 'Getting worse';
  return [
    `${way}: the earlier games lost ${formatPoints(before)}, and the later ones ${formatPoints(now)}.`,
  ];
}

/** A finished game, and the seat that the person had in it. */
export interface RatedGame {
  readonly snapshot: Snapshot<Pig>;
  readonly seat: Seat;
}

/** One person's rating. */
export class Rating {
  /** The name of the game that the rating is for. */
  readonly gameName = pig.name;
  private readonly costs: number[] = [];
  private readonly losses: GameLoss[] = [];
  private readonly latestMistakes: GradedChoice[] = [];

  /** `beaten` has the strategies that the person has ever beaten. */
  constructor(
    latestFirst: readonly RatedGame[],
    private readonly beaten: ReadonlySet<string>,
    odds: Solution,
  ) {
    for (const { snapshot, seat } of latestFirst) {
      const reviewed = reviewGame(snapshot, odds);
      this.costs.unshift(reviewed.cost[seat]!);
      this.losses.unshift(lossOf(reviewed, seat, odds));
      if (this.losses.length <= gamesAdvisedOn)
        this.latestMistakes.push(...mistakesAmong(choicesOf(reviewed, seat)));
    }
  }

  /** The fields of `stats --json`. Somebody who has no rated game has none. */
  figures() {
    if (this.losses.length === 0) return undefined;
    return {
      costPerGame: sum(this.costs) / this.costs.length,
      pointsLostPerTurn: pointsLostPerTurn(this.losses),
    };
  }

  /** What the person's card shows. */
  progress(): Progress {
    const { losses, beaten } = this;
    const level = losses.length >= gamesForALevel ? levelOf(pointsLostPerTurn(losses)) : undefined;
    const next = nextLadderStep(beaten);
    const gamesToGo = counted(
      gamesForALevel - losses.length,
      `${losses.length > 0 ? 'more ' : ''}game`,
    );
    return {
      ladder: ladder.map(({ name, title }, step) => ({
        title,
        status: beaten.has(name) ? 'beaten' : step === next ? 'next' : 'not beaten',
      })),
      ladderInWords: describeLadder(beaten),
      levels: levels.map(({ name }) => name),
      level,
      levelInWords:
        level === undefined
          ? `To get a level, play ${gamesToGo} of Pig to 100 with two players.`
          : `Level: ${levels[level]!.name}, the ${ordinals[level]} of five.`,
      advice:
        losses.length > 0
          ? adviceOn(this.latestMistakes, Math.min(gamesAdvisedOn, losses.length))
          : `To climb the ladder, beat ${ladder[0]!.title} in a game of Pig to 100.`,
    };
  }

  /** The figures behind the level, which only the command `stats` prints. */
  details(): string[] {
    const { losses } = this;
    if (losses.length < gamesForALevel) return [];
    const lost = pointsLostPerTurn(losses);
    const next = levels[levelOf(lost) + 1];
    return [
      `Mistakes lost ${formatPoints(lost)} points a turn in the last ${losses.length} games of Pig.`,
      ...(next ? [`${next.name} begins below ${next.below}.`] : []),
      ...describeTrend(losses),
    ];
  }
}
