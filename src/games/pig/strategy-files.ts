import {
  listed,
  Misbehaviour,
  type StrategyFiles,
  type Study,
  type Work,
} from '../../engine/index.js';
import { type Plan, planOf, strategyOf } from './coach/plan.js';
import { type Pig, type PigSettings, type Position, positionOf, standingWins } from './rules.js';
import { moveOf } from './strategies.js';

export interface PigStudy extends Study {
  readonly plan: Plan;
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

function* study(decide: (argument: object) => unknown, settings: PigSettings): Work<PigStudy> {
  const answers = new Set<unknown>();
  let [countsRolls, hasLooked] = [false, false];
  const watch: ProxyHandler<Position> = {
    get: (position, field) => (
      (hasLooked ||= field === 'rolls'),
      position[field as keyof Position]
    ),
    ownKeys: (position) => ((hasLooked = true), Reflect.ownKeys(position)),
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
      hasLooked ||= thrown instanceof Error && thrown.name === 'DataCloneError';
      if (!hasLooked || countsRolls) throw new Misbehaviour(asked(position), { thrown });
    }
    if (hasLooked && !countsRolls) throw new CountsRolls();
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

export const strategyFiles: StrategyFiles<Pig> = {
  study,
  computer(study) {
    const strategy = strategyOf((study as PigStudy).plan);
    return (state) => moveOf(strategy, positionOf(state));
  },
};
