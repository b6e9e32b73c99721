// From the words of a match to its strategies.
import {
  BadValue,
  type Call,
  Failure,
  limits,
  messageOf,
  range,
  type UserFunction,
} from '../../../engine/index.js';
import { type Position, standingWins } from '../rules.js';
import { parseHold, parseStrategy, type Strategy } from '../strategies.js';

const isFile = (name: string) => /\.m?js$/i.test(name);

function expand(text: string): string[] {
  if (isFile(text)) return [text];
  try {
    const [from, to] = (/^hold:(.*)\.\.(.*)$/i.exec(text) ?? []).slice(1).map(parseHold);
    if (from === undefined || to === undefined) return [parseStrategy(text)];
    if (from > to) throw new BadValue(`A range goes upwards. Did you mean hold:${to}..${from}?`);
    return range(to - from + 1).map((index) => `hold:${from + index}`);
  } catch (error) {
    throw error instanceof BadValue
      ? new BadValue(`"${text}" is not a strategy. ${error.message}`)
      : error;
  }
}

function ownStrategy(file: string, { decide, show }: UserFunction): Strategy {
  const fault = (what: string, { score, opponentScore, turnTotal, goal }: Position) =>
    new Failure(
      `At score ${score}, opponentScore ${opponentScore}, turnTotal ${turnTotal} and goal ${goal}, the strategy ${file} ${what}`,
    );

  function ask(position: Position): unknown {
    try {
      return decide({ ...position });
    } catch (error) {
      throw fault(`threw an error: ${messageOf(error)}`, position);
    }
  }

  return {
    name: file,
    stands(position) {
      if (standingWins(position)) return true;
      const answer = ask(position);
      if (answer !== 'roll' && answer !== 'stand')
        throw fault(`answered ${show(answer)}. It must answer 'roll' or 'stand'.`, position);
      if (ask(position) !== answer)
        throw fault('gave two different answers. It must depend on its argument alone.', position);
      return answer === 'stand';
    },
  };
}

export async function loadEntrants({ args, loadFunction }: Call): Promise<(string | Strategy)[]> {
  const names = args.flatMap(expand);
  if (names.length < 2 || names.length > limits.strategies) {
    throw new BadValue(`A match takes 2 to ${limits.strategies} strategies, not ${names.length}.`);
  }
  const entrants = [];
  for (const name of names)
    entrants.push(isFile(name) ? ownStrategy(name, await loadFunction(name)) : name);
  return entrants;
}
