// Exact chances between fixed strategies. Each pair of scores is two linear equations.
import { part, range, sum, type Work } from '../../../engine/index.js';
import type { Strategy } from '../strategies.js';

/** What a turn can bank. The chance left over is a bust. */
export interface TurnOutcomes {
  readonly gains: readonly number[];
  readonly chances: readonly number[];
  readonly scoring: number;
}

/** A strategy's turns, by own score and then the opponent's: one for all, if it ignores that. */
type Plan = readonly (readonly TurnOutcomes[])[];

/** The turn totals, among those it can reach, at which the strategy stands. */
function stands(strategy: Strategy, score: number, opponentScore: number, goal: number): number[] {
  const gains: number[] = [];
  // A bit for each total from the present one up, set where some roll reaches it.
  const afterRoll = 0b1111100;
  for (let turnTotal = 0, reached = 1; reached !== 0; turnTotal++, reached >>= 1) {
    if ((reached & 1) === 0) continue;
    if (turnTotal > 0 && strategy.stands({ score, opponentScore, turnTotal, goal }))
      gains.push(turnTotal);
    else reached |= afterRoll;
  }
  return gains;
}

export function turnOutcomes(gains: readonly number[]): TurnOutcomes {
  const reach = new Float64Array(Math.max(...gains) + 7);
  reach[0] = 1;
  for (let total = 0; total + 6 < reach.length; total++) {
    if (gains.includes(total)) continue;
    for (let face = 2; face <= 6; face++) reach[total + face]! += reach[total]! / 6;
  }
  const chances = gains.map((gain) => reach[gain]!);
  return { gains, chances, scoring: sum(chances) };
}

function* plan(strategy: Strategy, goal: number, known: Map<string, TurnOutcomes>): Work<Plan> {
  const rows: TurnOutcomes[][] = [];
  for (let score = 0; score < goal; score++) {
    const length = strategy.ignoresOpponent ? 1 : goal;
    rows.push(
      range(length).map((opponentScore) => {
        const gains = stands(strategy, score, opponentScore, goal);
        const key = gains.join();
        if (!known.has(key)) known.set(key, turnOutcomes(gains));
        return known.get(key)!;
      }),
    );
    yield score / goal;
  }
  return rows;
}

/** The chances that `a` beats `b`: when `a` starts, and when `b` does. */
function pairing(a: Plan, b: Plan, goal: number, [aToMove, bToMove]: Scratch): [number, number] {
  for (let i = goal - 1; i >= 0; i--) {
    const aTurns = a[i]!;
    for (let j = goal - 1; j >= 0; j--) {
      const aTurn = aTurns[aTurns.length === 1 ? 0 : j]!;
      const bTurns = b[j]!;
      const bTurn = bTurns[bTurns.length === 1 ? 0 : i]!;
      const afterA = expected(aTurn, bToMove, j * goal + i, goal - i, 1);
      const afterB = expected(bTurn, aToMove, i * goal + j, goal - j, 0);
      const someoneScores = aTurn.scoring + bTurn.scoring - aTurn.scoring * bTurn.scoring;
      const chance = (afterA + (1 - aTurn.scoring) * afterB) / someoneScores;
      aToMove[i * goal + j] = chance;
      bToMove[j * goal + i] = afterB + (1 - bTurn.scoring) * chance;
    }
  }
  return [aToMove[0]!, bToMove[0]!];
}

/** `a`'s chance by the mover's score and then the other's, with `a` to move and with `b`. */
type Scratch = readonly [Float64Array, Float64Array];

/** `a`'s chance after each way that a turn can score, weighted by how likely that is. */
function expected(
  { gains, chances }: TurnOutcomes,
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

export interface League {
  /** `first[a][b]` is the chance that `a` beats `b` when `a` starts. */
  readonly first: number[][];
  readonly overall: number[];
}

export function* match(strategies: readonly Strategy[], goal: number): Work<League> {
  const count = strategies.length;
  const parts = count + (count * (count + 1)) / 2;
  const known = new Map<string, TurnOutcomes>();
  const plans: Plan[] = [];
  for (const strategy of strategies)
    plans.push(yield* part(plan(strategy, goal, known), plans.length, parts));

  const first = plans.map(() => plans.map(() => 0));
  const scratch = [new Float64Array(goal * goal), new Float64Array(goal * goal)] as const;
  let done = count;
  for (let a = 0; a < count; a++) {
    for (let b = a; b < count; b++) {
      const [starting, second] = pairing(plans[a]!, plans[b]!, goal, scratch);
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
