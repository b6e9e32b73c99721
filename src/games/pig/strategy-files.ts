// Strategies that users write. A file is studied by asking it about every position. What comes of
// that is plain data, so the file itself can stay in a process of its own.
import { type Computer, listed, type Work } from '../../engine/index.js';
import { type Plan, planOf, strategyOf } from './coach/plan.js';
import { type Pig, type PigSettings, type Position, positionOf, standingWins } from './rules.js';
import { moveOf } from './strategies.js';

export interface Study {
  readonly plan: Plan;
  readonly warning?: string;
}

/** What a strategy file did wrong when it was asked about a position. */
export class Misbehaviour extends Error {
  constructor(
    readonly asked: object,
    /** What it threw, or the answers that it gave: one that is no move, or two that differ. */
    readonly fault: { thrown: unknown } | { answers: unknown[] },
  ) {
    super('A strategy file misbehaved.');
  }
}

const fields: (keyof Position)[] = [
  'score',
  'opponentScore',
  'turnTotal',
  'goal',
  'rolls',
  'variant',
];

/** Few files look at `rolls`, and asking about every count of them is several times the work. */
class CountsRolls extends Error {}

export function* study(decide: (argument: object) => unknown, settings: PigSettings): Work<Study> {
  const answers = new Set<unknown>();
  let countsRolls = false;
  let hasReadRolls = false;
  const watch: ProxyHandler<Position> = {
    get(position, field) {
      if (field === 'rolls') hasReadRolls = true;
      return position[field as keyof Position];
    },
    ownKeys(position) {
      hasReadRolls = true;
      return Reflect.ownKeys(position);
    },
  };

  /** Until the file has looked at `rolls`, the number there is made up, and so is not quoted. */
  const asked = (position: Position) =>
    countsRolls ? position : { ...position, rolls: undefined };

  function ask(position: Position): unknown {
    let answer;
    try {
      answer = decide(countsRolls ? { ...position } : new Proxy({ ...position, rolls: 1 }, watch));
    } catch (thrown) {
      // structuredClone refuses a proxy.
      hasReadRolls ||= thrown instanceof Error && thrown.name === 'DataCloneError';
      if (!hasReadRolls || countsRolls) throw new Misbehaviour(asked(position), { thrown });
    }
    if (hasReadRolls && !countsRolls) throw new CountsRolls();
    return answer;
  }

  function stands(position: Position): boolean {
    if (standingWins(position)) return true;
    const answer = ask(position);
    if (answer !== 'roll' && answer !== 'stand')
      throw new Misbehaviour(asked(position), { answers: [answer] });
    const again = ask(position);
    if (again !== answer) throw new Misbehaviour(asked(position), { answers: [answer, again] });
    answers.add(answer);
    return answer === 'stand';
  }

  let plan;
  try {
    plan = yield* planOf({ stands }, settings);
  } catch (error) {
    if (!(error instanceof CountsRolls)) throw error;
    countsRolls = true;
    plan = yield* planOf({ stands, countsRolls }, settings);
  }
  if (answers.size !== 1) return { plan };
  const habit = answers.has('roll')
    ? 'never stands, until that wins'
    : 'always stands after one roll';
  return {
    plan,
    warning: `It ${habit}. Its function gets one object, with the fields ${listed(fields, 'and')}.`,
  };
}

export function computerOf({ plan }: Study): Computer<Pig> {
  const strategy = strategyOf(plan);
  return (state) => moveOf(strategy, positionOf(state));
}
