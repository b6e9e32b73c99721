// Exact chances between fixed strategies. Two that ignore their opponent simply race, so it is enough to
// know how many turns each takes. For any others, each pair of scores is two linear equations.
import { asPartOf, type Work } from '../../../common/index.js';
import type { PigSettings, Variant } from '../rules.js';
import type { Plan, PlannedTurn } from './plan.js';
import { throwsOf } from './throws.js';

/** The chances that `a` beats `b`: when `a` starts, and when `b` does. */
type WinChances = readonly [starting: number, second: number];

/** Far below the last digit of any chance. */
const negligible = 1e-17;
/** Turns times scores. A strategy that needs more to finish is left to the equations. */
const mostTurnsTimesScores = 5e6;

/**
 * For a strategy that ignores its opponent: the chance that it has not yet won after 0, 1, 2...
 * turns. `wipeoutShare` is the share of its lost turns that are wipeouts.
 */
function chancesNotYetWon({ turns, rows }: Plan, wipeoutShare: number): number[] | undefined {
  if (rows.some(({ length }) => length > 1)) return undefined;
  const goal = rows.length;
  const own = rows.map((row) => turns[row[0]!]!);
  const reach = new Float64Array(goal).fill(1, 0, 1);
  const left = [1];
  while (left.at(-1)! > negligible) {
    if (left.length * goal > mostTurnsTimesScores) return undefined;
    let wiped = 0;
    // From the top down, so that no chance moves twice in one turn.
    for (let score = goal - 1; score >= 0; score--) {
      const chance = reach[score]!;
      const { gains, chances, scoring } = own[score]!;
      for (let n = 0; n < gains.length; n++)
        if (score + gains[n]! < goal) reach[score + gains[n]!]! += chance * chances[n]!;
      wiped += chance * (1 - scoring) * wipeoutShare;
      reach[score] = chance * (1 - scoring) * (1 - wipeoutShare);
    }
    reach[0]! += wiped;
    left.push(reach.reduce((all, chance) => all + chance));
  }
  return left;
}

/** Two such strategies simply race: the one that needs fewer turns wins. */
function race(a: readonly number[], b: readonly number[]): WinChances {
  let [starting, second] = [0, 0];
  for (let turn = 1; turn < a.length && turn <= b.length; turn++) {
    const winsNow = a[turn - 1]! - a[turn]!;
    starting += winsNow * b[turn - 1]!;
    second += winsNow * (b[turn] ?? 0);
  }
  return [starting, second];
}

/** `a`'s chance after each way that a turn can score, weighted by how likely that is. */
function expected(
  { gains, chances }: PlannedTurn,
  next: Float64Array,
  at: number,
  toGo: number,
  atGoal: number,
): number {
  let sum = 0;
  for (let n = 0; n < gains.length; n++) {
    const gain = gains[n]!;
    sum += chances[n]! * (gain < toGo ? next[at + gain]! : atGoal);
  }
  return sum;
}

/** The share of lost turns that are wipeouts. */
function wipeoutShareOf(variant: Variant): number {
  const { bust, wipeout } = throwsOf(variant);
  return wipeout / (bust + wipeout);
}

/** The chance that `a` wins, from the start of a turn at any pair of scores. */
export interface HeadToHead {
  aToMove(aScore: number, bScore: number): number;
  bToMove(aScore: number, bScore: number): number;
}

const fromTheStart = (headToHead: HeadToHead): WinChances => [
  headToHead.aToMove(0, 0),
  headToHead.bToMove(0, 0),
];

/** Each pair of scores is two linear equations. Wipeouts take their values from the round before. */
export function* headToHead(a: Plan, b: Plan, variant: Variant): Work<HeadToHead> {
  const wipeoutShare = wipeoutShareOf(variant);
  const goal = a.rows.length;
  // `a`'s chance, by the mover's score and then the other's.
  const [aToMove, bToMove] = [new Float64Array(goal * goal), new Float64Array(goal * goal)];
  function round(): number {
    let moved = 0;
    for (let i = goal - 1; i >= 0; i--) {
      const aRow = a.rows[i]!;
      for (let j = goal - 1; j >= 0; j--) {
        const bRow = b.rows[j]!;
        const aTurn = a.turns[aRow[aRow.length === 1 ? 0 : j]!]!;
        const bTurn = b.turns[bRow[bRow.length === 1 ? 0 : i]!]!;
        // With nothing banked, a wipeout is only a bust.
        const aWipes = i > 0 ? wipeoutShare * (1 - aTurn.scoring) : 0;
        const bWipes = j > 0 ? wipeoutShare * (1 - bTurn.scoring) : 0;
        const afterA =
          expected(aTurn, bToMove, j * goal + i, goal - i, 1) + aWipes * bToMove[j * goal]!;
        const afterB =
          expected(bTurn, aToMove, i * goal + j, goal - j, 0) + bWipes * aToMove[i * goal]!;
        const aMoves = aTurn.scoring + aWipes;
        const bMoves = bTurn.scoring + bWipes;
        const chance = (afterA + (1 - aMoves) * afterB) / (aMoves + bMoves - aMoves * bMoves);
        if (i === 0 || j === 0) moved = Math.max(moved, Math.abs(chance - aToMove[i * goal + j]!));
        aToMove[i * goal + j] = chance;
        bToMove[j * goal + i] = afterB + (1 - bMoves) * chance;
      }
    }
    return moved;
  }
  while (round() > 1e-14 && wipeoutShare > 0) yield 0;
  return {
    aToMove: (aScore, bScore) => aToMove[aScore * goal + bScore]!,
    bToMove: (aScore, bScore) => bToMove[bScore * goal + aScore]!,
  };
}

export interface MatchResult {
  /** `first[a][b]` is the chance that `a` beats `b` when `a` starts. */
  readonly first: number[][];
  readonly overall: number[];
}

export function* match(plans: readonly Plan[], { variant }: PigSettings): Work<MatchResult> {
  const wipeoutShare = wipeoutShareOf(variant);
  const count = plans.length;
  const parts = count + (count * (count + 1)) / 2;
  let done = 0;
  const races = [];
  for (const plan of plans) {
    races.push(chancesNotYetWon(plan, wipeoutShare));
    yield ++done / parts;
  }

  const first = plans.map(() => plans.map(() => 0));
  for (let a = 0; a < count; a++) {
    for (let b = a; b < count; b++) {
      const [starting, second] =
        races[a] && races[b]
          ? race(races[a]!, races[b]!)
          : fromTheStart(yield* asPartOf(headToHead(plans[a]!, plans[b]!, variant), done, parts));
      first[b]![a] = 1 - second;
      first[a]![b] = starting;
      yield ++done / parts;
    }
  }
  const overall = first.map(
    (row, a) =>
      row.reduce((sum, starting, b) => (a === b ? sum : sum + starting + 1 - first[b]![a]!), 0) /
      (2 * (count - 1)),
  );
  return { first, overall };
}

/** The indexes from the best to the worst, each with its rank. Those level to 1e-9 share one. */
export function ranking(
  { overall }: MatchResult,
  names: readonly string[],
): { index: number; rank: number }[] {
  return overall
    .map((own, index) => ({
      index,
      rank: 1 + overall.filter((other) => other > own + 1e-9).length,
    }))
    .sort((a, b) => a.rank - b.rank || (names[a.index]! < names[b.index]! ? -1 : 1));
}
