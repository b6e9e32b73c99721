// A plan is a strategy as plain data. It holds the turn that is played from each pair of scores.
import { sum, type Work } from '../../../common/index.js';
import type { PigSettings } from '../rules.js';
import type { Strategy } from '../strategies.js';
import { type Throws, throwsOf } from './throws.js';

export interface PlannedTurn {
  /**
   * The places at which the strategy stands in this turn. A place is a turn total and a number of
   * rolls, packed by `placeOf`.
   */
  readonly stops: readonly number[];
  /**
   * What the turn can bank, with the chance of each in `chances`. `scoring` is their sum, and the
   * rest is a bust or a wipeout.
   */
  readonly gains: readonly number[];
  readonly chances: readonly number[];
  readonly scoring: number;
}

export interface Plan {
  readonly turns: readonly PlannedTurn[];
  /**
   * Indexes into `turns`, by the strategy's score and then its opponent's. A row has only one if
   * the opponent's score makes no difference.
   */
  readonly rows: readonly (readonly number[])[];
  readonly countsRolls: boolean;
}

/** No turn total reaches this, even with one throw on top of the highest goal. */
const totalLimit = 2048;
const placeOf = (turnTotal: number, rolls: number) => rolls * totalLimit + turnTotal;

/**
 * These hold the chance of reaching each turn total, at this roll and at the next. They are reused,
 * so `findStops` leaves them empty.
 */
const reachChances = [new Float64Array(totalLimit), new Float64Array(totalLimit)] as const;

/** The places at which a turn can stand, and the chance of getting to each. */
interface Stops {
  readonly places: number[];
  readonly chances: number[];
}

export function findStops(
  { gains, chances }: Throws,
  stands: (turnTotal: number, rolls: number) => boolean,
  countsRolls: boolean,
): Stops {
  // A turn is certain to begin with nothing in hand.
  reachChances[0][0] = 1;
  const largestGain = gains[gains.length - 1]!;
  const stops: Stops = { places: [], chances: [] };
  // Each sweep goes through the totals from `low` to `high` that this many rolls can reach. If the
  // strategy ignores its rolls, all ways to a total are alike, so one sweep upwards is enough.
  for (let rolls = 0, low = 0, high = 0; low <= high; rolls++) {
    const now = reachChances[rolls % 2]!;
    const next = countsRolls ? reachChances[(rolls + 1) % 2]! : now;
    // This becomes the lowest total from which the strategy rolls. If none is, the loop ends.
    let nextLow = totalLimit;
    for (let total = low; total <= high; total++) {
      const chance = now[total]!;
      if (chance === 0) continue;
      now[total] = 0;
      if (total > 0 && stands(total, rolls)) {
        stops.places.push(placeOf(total, rolls));
        stops.chances.push(chance);
        continue;
      }
      for (let n = 0; n < gains.length; n++) next[total + gains[n]!]! += chance * chances[n]!;
      if (countsRolls && nextLow === totalLimit) nextLow = total;
      high = Math.max(high, total + largestGain);
    }
    low = nextLow;
  }
  return stops;
}

export function planTurn({ places, chances }: Stops): PlannedTurn {
  const banked = new Map<number, number>();
  places.forEach((place, index) => {
    const gain = place % totalLimit;
    banked.set(gain, (banked.get(gain) ?? 0) + chances[index]!);
  });
  const outcomes = [...banked.values()];
  return { stops: places, gains: [...banked.keys()], chances: outcomes, scoring: sum(outcomes) };
}

export function* planOf(strategy: Strategy, { goal, variant }: PigSettings): Work<Plan> {
  const { countsRolls = false, ignoresOpponent } = strategy;
  const throws = throwsOf(variant);
  const turns: PlannedTurn[] = [];
  const indexes = new Map<string, number>();
  function indexOf(stops: Stops): number {
    const key = stops.places.join();
    if (!indexes.has(key)) indexes.set(key, turns.push(planTurn(stops)) - 1);
    return indexes.get(key)!;
  }

  const rows: number[][] = [];
  // If a strategy threw an error, its last turn may still be in these.
  for (const reach of reachChances) reach.fill(0);
  for (let score = 0; score < goal; score++) {
    const row: number[] = [];
    for (let opponentScore = 0; opponentScore < (ignoresOpponent ? 1 : goal); opponentScore++) {
      const stands = (turnTotal: number, rolls: number) =>
        strategy.stands({ score, opponentScore, turnTotal, goal, rolls, variant });
      row.push(indexOf(findStops(throws, stands, countsRolls)));
    }
    rows.push(row.every((index) => index === row[0]) ? row.slice(0, 1) : row);
    yield score / goal;
  }
  return { turns, rows, countsRolls };
}

export const strategyOf = ({ turns, rows, countsRolls }: Plan): Strategy => ({
  stands({ score, opponentScore, turnTotal, rolls }) {
    const row = rows[score]!;
    return turns[row[opponentScore] ?? row[0]!]!.stops.includes(
      placeOf(turnTotal, countsRolls ? rolls : 0),
    );
  },
});
