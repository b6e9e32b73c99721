// Works out the exact chances between fixed strategies. If both ignore their opponent, only the
// turns that each needs matter. Otherwise each pair of scores has two linear equations.
import { asPartOf, type Work } from '../../../common/index.js';
import type { PigSettings, Variant } from '../rules.js';
import type { Plan, PlannedTurn } from './plan.js';
import { throwsOf } from './throws.js';

/** The chance that `a` beats `b` when `a` starts, and the chance when `b` starts. */
type WinChances = readonly [starting: number, second: number];

/** A chance this small cannot change the last digit of any result. */
const negligible = 1e-17;
/** If the turns times the goal pass this, the equations are used instead of counting turns. */
const mostTurnsTimesScores = 5e6;

/**
 * Gives the chance that a strategy has not yet won after 0, 1, 2... turns, or undefined unless it
 * ignores its opponent. `wipeoutShare` is the share of its lost turns that are wipeouts.
 */
function chancesNotYetWon({ turns, rows }: Plan, wipeoutShare: number): number[] | undefined {
  if (rows.some(({ length }) => length > 1)) return undefined;
  const goal = rows.length;
  const turnAtScore = rows.map((row) => turns[row[0]!]!);
  // At first the score is certain to be 0.
  const chanceOfScore = new Float64Array(goal).fill(1, 0, 1);
  const notYetWon = [1];
  while (notYetWon.at(-1)! > negligible) {
    if (notYetWon.length * goal > mostTurnsTimesScores) return undefined;
    let wipedOut = 0;
    // The scores are taken from the top down, so that no chance is moved twice in one turn.
    for (let score = goal - 1; score >= 0; score--) {
      const chance = chanceOfScore[score]!;
      const { gains, chances, scoring } = turnAtScore[score]!;
      for (let n = 0; n < gains.length; n++)
        if (score + gains[n]! < goal) chanceOfScore[score + gains[n]!]! += chance * chances[n]!;
      wipedOut += chance * (1 - scoring) * wipeoutShare;
      chanceOfScore[score] = chance * (1 - scoring) * (1 - wipeoutShare);
    }
    chanceOfScore[0]! += wipedOut;
    notYetWon.push(chanceOfScore.reduce((all, chance) => all + chance));
  }
  return notYetWon;
}

/**
 * Between two strategies that ignore each other, the one that needs fewer turns wins. `a` and `b`
 * come from `chancesNotYetWon`.
 */
function race(a: readonly number[], b: readonly number[]): WinChances {
  let [starting, second] = [0, 0];
  for (let turn = 1; turn < a.length && turn <= b.length; turn++) {
    const winsNow = a[turn - 1]! - a[turn]!;
    starting += winsNow * b[turn - 1]!;
    second += winsNow * (b[turn] ?? 0);
  }
  return [starting, second];
}

/**
 * Adds up `a`'s chance after each gain that the turn can bank, weighted by how likely that gain is.
 * That chance is `next[index + gain]`, or `atGoal` once the gain is `toGo` or more.
 */
function chanceAfterGains(
  { gains, chances }: PlannedTurn,
  next: Float64Array,
  index: number,
  toGo: number,
  atGoal: number,
): number {
  let sum = 0;
  for (let n = 0; n < gains.length; n++) {
    const gain = gains[n]!;
    sum += chances[n]! * (gain < toGo ? next[index + gain]! : atGoal);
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

/**
 * Solves two linear equations for each pair of scores, from the goal down. A wipeout leads back to
 * scores that are solved later, so the whole is repeated until it settles.
 */
export function* headToHead(a: Plan, b: Plan, variant: Variant): Work<HeadToHead> {
  const wipeoutShare = wipeoutShareOf(variant);
  const goal = a.rows.length;
  // Both hold `a`'s chance, at the mover's score times the goal plus the other's score.
  const [aToMove, bToMove] = [new Float64Array(goal * goal), new Float64Array(goal * goal)];
  function round(): number {
    let largestChange = 0;
    for (let aScore = goal - 1; aScore >= 0; aScore--) {
      const aRow = a.rows[aScore]!;
      for (let bScore = goal - 1; bScore >= 0; bScore--) {
        const bRow = b.rows[bScore]!;
        // A row has only one turn if the other's score makes no difference.
        const aTurn = a.turns[aRow[aRow.length === 1 ? 0 : bScore]!]!;
        const bTurn = b.turns[bRow[bRow.length === 1 ? 0 : aScore]!]!;
        // With nothing banked, a wipeout is only a bust.
        const aWipes = aScore > 0 ? wipeoutShare * (1 - aTurn.scoring) : 0;
        const bWipes = bScore > 0 ? wipeoutShare * (1 - bTurn.scoring) : 0;
        const afterA =
          chanceAfterGains(aTurn, bToMove, bScore * goal + aScore, goal - aScore, 1) +
          aWipes * bToMove[bScore * goal]!;
        const afterB =
          chanceAfterGains(bTurn, aToMove, aScore * goal + bScore, goal - bScore, 0) +
          bWipes * aToMove[aScore * goal]!;
        // These are the chances that a turn changes a score. If neither does, the position repeats.
        const aMoves = aTurn.scoring + aWipes;
        const bMoves = bTurn.scoring + bWipes;
        const chance = (afterA + (1 - aMoves) * afterB) / (aMoves + bMoves - aMoves * bMoves);
        if (aScore === 0 || bScore === 0)
          largestChange = Math.max(
            largestChange,
            Math.abs(chance - aToMove[aScore * goal + bScore]!),
          );
        aToMove[aScore * goal + bScore] = chance;
        bToMove[bScore * goal + aScore] = afterB + (1 - bMoves) * chance;
      }
    }
    return largestChange;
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
  /** Each strategy's mean chance against all the others, over both seats. */
  readonly overall: number[];
}

export function* match(plans: readonly Plan[], { variant }: PigSettings): Work<MatchResult> {
  const wipeoutShare = wipeoutShareOf(variant);
  const count = plans.length;
  const parts = count + (count * (count + 1)) / 2;
  let done = 0;
  const notYetWon = [];
  for (const plan of plans) {
    notYetWon.push(chancesNotYetWon(plan, wipeoutShare));
    yield ++done / parts;
  }

  const first = plans.map(() => plans.map(() => 0));
  for (let a = 0; a < count; a++) {
    for (let b = a; b < count; b++) {
      const [starting, second] =
        notYetWon[a] && notYetWon[b]
          ? race(notYetWon[a]!, notYetWon[b]!)
          : fromTheStart(yield* asPartOf(headToHead(plans[a]!, plans[b]!, variant), done, parts));
      first[b]![a] = 1 - second;
      first[a]![b] = starting;
      yield ++done / parts;
    }
  }
  // When `b` starts, the chance of `a` is 1 minus that of `b`.
  const overall = first.map(
    (row, a) =>
      row.reduce((sum, starting, b) => (a === b ? sum : sum + starting + 1 - first[b]![a]!), 0) /
      (2 * (count - 1)),
  );
  return { first, overall };
}

/**
 * Gives the indexes of the strategies from the best to the worst, each with its rank. Two that are
 * within 1e-9 share a rank.
 */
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
