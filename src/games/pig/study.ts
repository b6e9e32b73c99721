// Studies a strategy that a user wrote, by asking it about every position. The result is plain
// data, so the user's code can stay in a process of its own.
import { listed, type Work } from '../../common/index.js';
import type { Computer } from '../../engine/index.js';
import { type Plan, planOf, strategyOf } from './coach/plan.js';
import { type Pig, type PigSettings, type Position, positionOf, standingWins } from './rules.js';
import { moveOf } from './strategies.js';
import { describeMissing, fields, positionCopier } from './strategy-fields.js';

export interface Study {
  readonly plan: Plan;
  readonly warnings: readonly string[];
}

/** What a file threw, or the answers that it gave: one that is no move, or two that differ. */
type StrategyFault = { kind: 'threw'; thrown: unknown } | { kind: 'answered'; answers: unknown[] };

/** Only this many missing fields are named, since a file could make up thousands. */
const mostNamed = 10;

/** This many of the very first questions are asked again at the end. */
const questionsKept = 200;

/** What a strategy file did wrong when it was asked about a position. */
export class StrategyError extends Error {
  constructor(
    readonly asked: object,
    readonly fault: StrategyFault,
    /** These warnings may explain the fault. */
    readonly warnings: readonly string[],
  ) {
    super('A strategy file misbehaved.');
  }
}

/** This is thrown when the file reads a field that it had ignored. Its study then starts again. */
class ReadsMore extends Error {}

export function* study(decide: (argument: object) => unknown, settings: PigSettings): Work<Study> {
  // Asking about every value of these two fields is most of the work, so that is done only once the
  // file has read them.
  const reads = { rolls: false, opponentScore: false };
  let hasReadMore = false;
  function noteRead(field: keyof typeof reads) {
    hasReadMore ||= !reads[field];
    reads[field] = true;
  }
  function noteAllRead() {
    noteRead('rolls');
    noteRead('opponentScore');
  }
  const watch: ProxyHandler<Position> = {
    get(position, field) {
      if (field === 'rolls' || field === 'opponentScore') noteRead(field);
      return position[field as keyof Position];
    },
    ownKeys(position) {
      noteAllRead();
      return Reflect.ownKeys(position);
    },
  };

  const missing = new Set<string>();
  const copyOf = positionCopier((name) => missing.add(name));
  const describeAllMissing = () => [...missing].slice(0, mostNamed).map(describeMissing);

  /** Until the file has read `rolls`, that number is made up, so the error leaves it out. */
  const errorAt = (position: Position, fault: StrategyFault) =>
    new StrategyError(
      reads.rolls ? position : { ...position, rolls: undefined },
      fault,
      describeAllMissing(),
    );

  function ask(position: Position, isWatched: boolean): unknown {
    let answer;
    try {
      answer = decide(isWatched ? new Proxy(copyOf(position), watch) : copyOf(position));
    } catch (thrown) {
      // structuredClone refuses a proxy, so a file that clones its argument has read all of it.
      if (thrown instanceof Error && thrown.name === 'DataCloneError') noteAllRead();
      if (!hasReadMore) throw errorAt(position, { kind: 'threw', thrown });
    }
    if (hasReadMore) throw new ReadsMore();
    return answer;
  }

  const firstAnswers: { position: Position; answer: unknown }[] = [];

  /**
   * Asks about a turn of sixes first of all. A file that counts its turns answers these differently
   * when they are asked again.
   */
  function askFirstTurn() {
    for (let rolls = 1; 6 * rolls < settings.goal; rolls++) {
      const position = { ...settings, score: 0, opponentScore: 0, turnTotal: 6 * rolls, rolls };
      firstAnswers.push({ position, answer: decide(copyOf(position)) });
      if (firstAnswers.at(-1)!.answer !== 'roll') return;
    }
  }

  function checkAgain(position: Position, answer: unknown) {
    const again = ask(position, false);
    if (again !== answer) throw errorAt(position, { kind: 'answered', answers: [answer, again] });
  }

  let [hasRolled, hasStood] = [false, false];
  function stands(position: Position): boolean {
    if (standingWins(position)) return true;
    const answer = ask(position, !reads.rolls || !reads.opponentScore);
    if (answer === 'roll') hasRolled = true;
    else if (answer === 'stand') hasStood = true;
    else throw errorAt(position, { kind: 'answered', answers: [answer] });
    checkAgain(position, answer);
    if (firstAnswers.length < questionsKept) firstAnswers.push({ position, answer });
    return answer === 'stand';
  }

  try {
    askFirstTurn();
  } catch {
    // The study itself meets the error again, and reports it with the simplest position.
  }
  let plan;
  while (!plan) {
    hasReadMore = false;
    try {
      const strategy = { stands, countsRolls: reads.rolls, ignoresOpponent: !reads.opponentScore };
      plan = yield* planOf(strategy, settings);
    } catch (error) {
      if (!(error instanceof ReadsMore)) throw error;
    }
  }

  for (const { position, answer } of firstAnswers) checkAgain(position, answer);

  const warnings = describeAllMissing();
  if (hasRolled !== hasStood) {
    const habit = hasRolled ? 'never stands, until that wins' : 'always stands after one roll';
    warnings.push(
      `It ${habit}. Its function gets one object, with the fields ${listed(fields, 'and')}.`,
    );
  }
  return { plan, warnings };
}

export function computerOf({ plan }: Study): Computer<Pig> {
  const strategy = strategyOf(plan);
  return (state) => moveOf(strategy, positionOf(state));
}
