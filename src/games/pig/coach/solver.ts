// Solves Pig for perfect play. For each pair of scores, it stores only the chance at the start of a
// turn and the total at which rolling ends. One pass back from that total rebuilds the rest of the
// turn. A variant differs only in its `Throws`.
//
// Pairs of scores are solved from the top down. A pair then depends on only one unsolved pair, its
// mirror, which is the same two scores with the other player to move. A bust leads from each to the
// other. Together they make a piecewise linear equation, which Newton's method solves.
//
// A value here is the chance that the player to move wins, less 1 if they are ahead. A double keeps
// more digits near 0, so the best move stays clear where a leader's chance would round to 1.
import type { Work } from '../../../common/index.js';
import type { PigMove, PigSettings, PositionPoints } from '../rules.js';
import { type Throws, throwsOf } from './throws.js';

export interface Odds {
  readonly win: number;
  readonly roll: number;
  /** This is null before the first roll of a turn, when Stand is not allowed. */
  readonly stand: number | null;
  readonly best: PigMove;
}

export type Solution = (points: PositionPoints) => Odds;

/** The chance of winning after each move, in a position with points in hand. */
export function chancesOfMoves(odds: Solution, points: PositionPoints): Record<PigMove, number> {
  const { roll, stand } = odds(points);
  if (stand === null) throw new RangeError('With nothing in hand, Stand is not a move.');
  return { roll, stand };
}

let latest: (PigSettings & { solution: Solution }) | undefined;

/** Solves a game when it is first needed. The latest solution is kept while the program runs. */
export function* cachedSolution({ goal, variant }: PigSettings): Work<Solution> {
  if (latest?.goal !== goal || latest.variant !== variant)
    latest = { goal, variant, solution: yield* solve({ goal, variant }) };
  return latest.solution;
}

/** A variant with wipeouts needs about this many rounds. Only the progress bar uses this. */
const usualRounds = 18;

export function* solve({ goal, variant }: PigSettings): Work<Solution> {
  const throws = throwsOf(variant);
  const solver = new Solver(goal, throws);
  // A wipeout leads back to a score of 0, which is solved last. So it is given the values of the
  // round before, until those no longer move.
  for (let round = 0; ; round++) {
    const rounds = throws.wipeout > 0 ? Math.max(usualRounds, round + 1) : 1;
    // Apart from wipeouts, each pair of scores depends only on higher pairs and on its own mirror.
    for (let low = goal - 1; low >= 0; low--) {
      for (let high = goal - 1; high >= low; high--) solver.solvePair(low, high, round === 0);
      yield (round + ((goal - low) / goal) ** 2) / rounds;
    }
    if (throws.wipeout === 0 || solver.updateWipeouts() < 1e-11)
      return (points) => solver.odds(points);
  }
}

/** The lowest turn total, from the one given upwards, at which standing is best. */
export function nextStand(
  odds: Solution,
  { score, opponentScore, turnTotal: from }: PositionPoints,
): number {
  let turnTotal = Math.max(2, from);
  while (odds({ score, opponentScore, turnTotal }).best === 'roll') turnTotal++;
  return turnTotal;
}

class Solver {
  /** The value at the start of a turn, at `own * goal + against`. */
  private readonly starts: Float64Array;
  /** For each score of the opponent, the chance of winning after a wipeout. */
  private readonly wipeouts: Float64Array;
  /**
   * The total from which standing is always best, indexed like `starts`. An extra last row is
   * filled with the goal.
   */
  private readonly standFrom: Int16Array;
  /**
   * For each total in the last pass, these hold the value of rolling, the value of the best move,
   * and the chance of a bust from there.
   */
  private readonly rolls: Float64Array;
  private readonly values: Float64Array;
  private readonly slopes: Float64Array;
  /**
   * Works back through one turn. `bust` is the value of a bust, and the player is known to stand at
   * `from` or more.
   */
  private readonly pass: (own: number, against: number, bust: number, from: number) => void;
  private readonly gains: Int32Array;
  private readonly chances: Float64Array;
  /** The scores of the last pass that `odds` made, and the total below which that pass holds. */
  private rebuilt = { at: -1, below: 0 };
  /**
   * From the last pass, these are its chance of a bust, the gap in its closest choice, and the
   * highest total at which it rolls.
   */
  private slope = 0.5;
  private margin = 0.5;
  private lastRoll = 0;

  constructor(
    private readonly goal: number,
    private readonly throws: Throws,
  ) {
    this.gains = Int32Array.from(throws.gains);
    this.chances = Float64Array.from(throws.chances);
    // The pass is always called as a method, and binding it would slow it.
    // eslint-disable-next-line @typescript-eslint/unbound-method
    this.pass = throws.gains.join() === '2,3,4,5,6' ? this.passWithOneDie : this.passWithAnyDice;
    this.starts = new Float64Array(goal * goal);
    this.wipeouts = new Float64Array(goal);
    this.standFrom = new Int16Array((goal + 1) * goal).fill(goal);
    this.rolls = new Float64Array(goal);
    this.values = new Float64Array(goal + this.gains.at(-1)!);
    this.slopes = new Float64Array(this.values.length);
  }

  /** Works the wipeouts out again from the latest values, and gives the largest change. */
  updateWipeouts(): number {
    const old = this.wipeouts.slice();
    old.forEach((_, against) => (this.wipeouts[against] = this.banking(0, against, 1)));
    return Math.max(...old.map((chance, against) => Math.abs(chance - this.wipeouts[against]!)));
  }

  /** Solves a pair of scores and its mirror together, by Newton's method. */
  solvePair(low: number, high: number, isFirstRound: boolean): void {
    const { goal, starts, standFrom, rolls } = this;
    const at = low * goal + high;
    const mirror = high * goal + low;
    const level = low === high ? 1 : 0;
    // The first guess is the last round's, or carries on the trend of three solved neighbours.
    let trailer = isFirstRound ? 0.5 : starts[at]!;
    if (isFirstRound && low < high && high < goal - 1)
      trailer = (starts[at + goal]! * starts[at + 1]!) / starts[at + goal + 1]!;
    for (;;) {
      // With fewer points to fall back on, a bust costs more. So wherever a score one higher always
      // stands, this one does too.
      this.pass(high, low, level - trailer, standFrom[mirror + goal]!);
      const leader = rolls[high]!;
      const { slope, margin, lastRoll } = this;
      this.pass(low, high, level - leader, standFrom[at + goal]!);
      const correction = (rolls[low]! - trailer) / (1 - slope * this.slope);
      trailer += correction;
      // A correction that is too small to change any choice stays on one straight piece of the
      // equation, so it lands exactly.
      if (Math.abs(correction) <= Math.min(margin, this.margin, trailer) + 1e-14 * trailer) {
        starts[mirror] = leader - slope * correction;
        starts[at] = trailer;
        standFrom[mirror] = lastRoll + 1;
        standFrom[at] = this.lastRoll + 1;
        return;
      }
    }
  }

  odds({ score, opponentScore, turnTotal }: PositionPoints): Odds {
    const { goal, throws } = this;
    const won = score > opponentScore ? 0 : 1;
    const bust = this.banking(score, opponentScore, won);
    const [at, total] = [score * goal + opponentScore, score + turnTotal];
    if (this.rebuilt.at !== at || Math.min(total, goal - 1) >= this.rebuilt.below) {
      // The pass goes one throw further than is needed, because the next question is usually about
      // a larger hand.
      const wanted = Math.max(total, this.standFrom[at]!) + this.gains.at(-1)!;
      this.rebuilt = { at, below: Math.min(goal, wanted) };
      this.pass(score, opponentScore, bust, this.rebuilt.below);
    }
    const roll =
      total < goal
        ? this.rolls[total]!
        : this.losing(bust, opponentScore, won) + (1 - throws.bust - throws.wipeout) * won;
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

  /** Gives what busts and wipeouts add to the value of any roll. */
  private losing(bust: number, against: number, won: number): number {
    return this.throws.bust * bust + this.throws.wipeout * (this.wipeouts[against]! + won - 1);
  }

  private passWithAnyDice(own: number, against: number, bust: number, from: number): void {
    const { goal, starts, rolls, values, slopes, gains, chances } = this;
    // The loop runs faster on local constants than on fields and globals.
    const { abs } = Math;
    const won = own > against ? 0 : 1;
    const losing = this.losing(bust, against, won);
    const bustChance = this.throws.bust;
    const row = against * goal;
    const top = from > own ? from : own + 1;
    for (let total = top + gains[gains.length - 1]! - 1; total >= top; total--) {
      values[total] = total >= goal ? won : (total < against ? 0 : won) - starts[row + total]!;
      slopes[total] = 0;
    }
    let margin = 1;
    let lastRoll = own;
    for (let total = top - 1; total >= own; total--) {
      let roll = losing;
      let slope = bustChance;
      for (let n = gains.length - 1; n >= 0; n--) {
        const next = total + gains[n]!;
        roll += chances[n]! * values[next]!;
        slope += chances[n]! * slopes[next]!;
      }
      rolls[total] = values[total] = roll;
      slopes[total] = slope;
      if (total === own) break;
      const stand = (total < against ? 0 : won) - starts[row + total]!;
      const gap = abs(stand - roll);
      if (gap < margin) margin = gap;
      if (stand >= roll) {
        values[total] = stand;
        slopes[total] = 0;
      } else if (total > lastRoll) lastRoll = total;
    }
    this.slope = slopes[own]!;
    this.margin = margin;
    this.lastRoll = lastRoll;
  }

  /**
   * The same pass for one die. Its five equal chances fit in local variables, which makes it four
   * times as fast.
   */
  private passWithOneDie(own: number, against: number, bust: number, from: number): void {
    const { starts, rolls } = this;
    const { abs } = Math;
    const sixth = 1 / 6;
    const endlessLoss = -Infinity;
    const won = own > against ? 0 : 1;
    const row = against * this.goal;
    const top = Math.min(from + 5, this.goal - 1);
    // If the pass starts short of the goal, minus infinity makes its first six totals stand.
    const beyond = top === this.goal - 1 ? won : endlessLoss;
    // The values and slopes of the six totals ahead.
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
