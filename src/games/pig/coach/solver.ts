// Perfect play. docs/coach.md explains the method.
//
// A value here is the chance that the player to move wins, less 1 if they are ahead. Near 0 a
// double keeps its digits, so the best move stays clear where a leader's chance would round to 1.
import type { Work } from '../../../engine/index.js';
import type { PigMove, Position } from '../rules.js';

export interface Odds {
  readonly win: number;
  readonly roll: number;
  /** Null before the first roll of a turn. */
  readonly stand: number | null;
  readonly best: PigMove;
}

export type Solution = (position: Position) => Odds;

let latest: { goal: number; solution: Solution } | undefined;

/** Solves a goal when it is first needed, and remembers it while the program runs. */
export function* solved(goal: number): Work<Solution> {
  if (latest?.goal !== goal) latest = { goal, solution: yield* solve(goal) };
  return latest.solution;
}

export function* solve(goal: number): Work<Solution> {
  const table = new Table(goal);
  // Banked points never fall, so each pair of scores rests on higher ones and its own mirror.
  for (let low = goal - 1; low >= 0; low--) {
    for (let high = goal - 1; high >= low; high--) table.solvePair(low, high);
    yield ((goal - low) / goal) ** 2;
  }
  return (position) => table.odds(position);
}

/** The lowest turn total, from the position's own upwards, at which standing is best. */
export function nextStand(odds: Solution, position: Position): number {
  const { score, opponentScore, goal } = position;
  let turnTotal = Math.max(2, position.turnTotal);
  while (odds({ score, opponentScore, turnTotal, goal }).best === 'roll') turnTotal++;
  return turnTotal;
}

class Table {
  /** The value at the start of a turn, at `own * goal + against`. */
  private readonly starts: Float64Array;
  /** For each score of the opponent, a total from which standing is known to be best. */
  private readonly standFrom: Int32Array;
  /** The last pass: the value of rolling at each total, and where `odds` made it. */
  private readonly rolls: Float64Array;
  private rebuilt = -1;
  /** The last pass: its chance of a bust, its closest choice, and its highest total that rolls. */
  private slope = 0.5;
  private margin = 0.5;
  private lastRoll = 0;

  constructor(private readonly goal: number) {
    this.starts = new Float64Array(goal * goal);
    this.standFrom = new Int32Array(goal).fill(goal);
    this.rolls = new Float64Array(goal);
  }

  /** Newton's method on the two turns that hand the die to each other on a bust. */
  solvePair(low: number, high: number): void {
    const { goal, starts, standFrom, rolls } = this;
    const at = low * goal + high;
    const level = low === high ? 1 : 0;
    // The first guess carries on the trend of three solved neighbours.
    const hasNeighbours = low < high && high < goal - 1;
    let trailer = hasNeighbours
      ? (starts[at + goal]! * starts[at + 1]!) / starts[at + goal + 1]!
      : 0.5;
    for (;;) {
      this.pass(high, low, level - trailer, standFrom[low]!);
      const leader = rolls[high]!;
      const { slope, margin, lastRoll } = this;
      this.pass(low, high, level - leader, standFrom[high]!);
      const step = (rolls[low]! - trailer) / (1 - slope * this.slope);
      trailer += step;
      // A step too small to change any choice stays on one straight piece, so it lands exactly.
      if (Math.abs(step) <= Math.min(margin, this.margin, trailer) + 1e-14 * trailer) {
        starts[high * goal + low] = leader - slope * step;
        starts[at] = trailer;
        // With fewer points to fall back on, a bust costs more: standing stays best up there.
        standFrom[low] = lastRoll + 1;
        standFrom[high] = this.lastRoll + 1;
        return;
      }
    }
  }

  odds({ score, opponentScore, turnTotal }: Position): Odds {
    const won = score > opponentScore ? 0 : 1;
    const bust = this.banking(score, opponentScore, won);
    if (this.rebuilt !== score * this.goal + opponentScore) {
      this.rebuilt = score * this.goal + opponentScore;
      this.pass(score, opponentScore, bust, this.goal);
    }
    const total = score + turnTotal;
    const roll = total < this.goal ? this.rolls[total]! : (bust + 5 * won) / 6;
    const stand = this.banking(total, opponentScore, won);
    const best = turnTotal > 0 && stand >= roll ? 'stand' : 'roll';
    const lead = 1 - won;
    return {
      win: lead + (best === 'stand' ? stand : roll),
      roll: lead + roll,
      stand: turnTotal > 0 ? lead + stand : null,
      best,
    };
  }

  /** The value of ending a turn on `total` points, to a player for whom a win is worth `won`. */
  private banking(total: number, against: number, won: number): number {
    if (total >= this.goal) return won;
    return (total < against ? 0 : won) - this.starts[against * this.goal + total]!;
  }

  /** Works back through one turn, given the value of a bust and that it stands at `from` or more. */
  private pass(own: number, against: number, bust: number, from: number): void {
    const { starts, rolls } = this;
    // Locals, because looking further afield slows the loop: in the bundle, and under jest.
    const { abs } = Math;
    const sixth = 1 / 6;
    const endlessLoss = -Infinity;
    const won = own > against ? 0 : 1;
    const row = against * this.goal;
    const top = Math.min(from + 5, this.goal - 1);
    // Short of the goal, an endless loss beyond the top makes the first six totals stand.
    const beyond = top === this.goal - 1 ? won : endlessLoss;
    // The values and slopes of the six totals ahead, in locals for speed.
    // prettier-ignore
    let v1 = beyond, v2 = beyond, v3 = beyond, v4 = beyond, v5 = beyond, v6 = beyond;
    // prettier-ignore
    let s1 = 0, s2 = 0, s3 = 0, s4 = 0, s5 = 0, s6 = 0;
    let margin = 1;
    let lastRoll = own;
    // prettier-ignore
    for (let total = top; total >= own; total--) {
      const roll = (bust + v6 + v5 + v4 + v3 + v2) * sixth;
      const slope = (1 + s6 + s5 + s4 + s3 + s2) * sixth;
      rolls[total] = roll;
      v6 = v5; v5 = v4; v4 = v3; v3 = v2; v2 = v1; v1 = roll;
      s6 = s5; s5 = s4; s4 = s3; s3 = s2; s2 = s1; s1 = slope;
      if (total === own) break;
      const stand = (total < against ? 0 : won) - starts[row + total]!;
      const gap = abs(stand - roll);
      if (gap < margin) margin = gap;
      if (stand >= roll) { v1 = stand; s1 = 0; }
      else if (total > lastRoll) lastRoll = total;
    }
    this.slope = s1;
    this.margin = margin;
    this.lastRoll = lastRoll;
  }
}
