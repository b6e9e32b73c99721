// The only place that runs a user's code. Nothing but the `match` command line leads here.
import { Console } from 'node:console';
import { existsSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { inspect } from 'node:util';
import { Failure, messageOf } from '../core/errors.js';
import { type Position, standingWins } from '../games/pig/rules.js';
import type { Strategy } from '../games/pig/strategies.js';
import { unwatchSignals } from '../terminal/exits.js';

async function importDefault(file: string): Promise<unknown> {
  const load = async (url: string) => ((await import(url)) as { default?: unknown }).default;
  try {
    return await load(pathToFileURL(file).href);
  } catch (error) {
    // Outside a "type": "module" package, older Node takes a .js file for CommonJS.
    if (!(error instanceof SyntaxError)) throw error;
    return load(`data:text/javascript;base64,${readFileSync(file, 'base64')}`);
  }
}

export async function loadOwnStrategy(file: string): Promise<Strategy> {
  if (!existsSync(file)) throw new Failure(`Cannot find the strategy file ${file}.`);
  // It may loop for ever, log into the middle of a JSON document, or set off Node's module warnings.
  unwatchSignals();
  globalThis.console = new Console(process.stderr);
  process.removeAllListeners('warning');

  const decide = await importDefault(file).catch((error: unknown) => {
    throw new Failure(`Cannot load the strategy ${file}: ${messageOf(error)}`);
  });
  if (typeof decide !== 'function') {
    throw new Failure(`The strategy ${file} must have a function as its default export.`);
  }

  const fault = (what: string, { score, opponentScore, turnTotal, goal }: Position) =>
    new Failure(
      `At score ${score}, opponentScore ${opponentScore}, turnTotal ${turnTotal} and goal ${goal}, the strategy ${file} ${what}`,
    );

  function ask(position: Position): unknown {
    try {
      return (decide as (position: Position) => unknown)({ ...position });
    } catch (error) {
      throw fault(`threw an error: ${messageOf(error)}`, position);
    }
  }

  return {
    name: file,
    stands(position) {
      if (standingWins(position)) return true;
      const answer = ask(position);
      if (answer instanceof Promise) answer.catch(() => undefined);
      if (answer !== 'roll' && answer !== 'stand') {
        const shown =
          answer instanceof Promise
            ? 'a promise'
            : inspect(answer, { breakLength: Infinity }).slice(0, 60);
        throw fault(`answered ${shown}. It must answer 'roll' or 'stand'.`, position);
      }
      if (ask(position) !== answer)
        throw fault('gave two different answers. It must depend on its argument alone.', position);
      return answer === 'stand';
    },
  };
}
