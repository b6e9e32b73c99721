// The only place that runs a user's code. Nothing but a file named on the command line leads here.
import { Console } from 'node:console';
import { existsSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { inspect } from 'node:util';
import { Failure, messageOf, type UserFunction } from '../engine/index.js';
import { unwatchSignals } from '../terminal/io/exits.js';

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

export async function loadFunction(file: string): Promise<UserFunction> {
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

  return { decide: decide as UserFunction['decide'], show };
}

function show(answer: unknown): string {
  if (!(answer instanceof Promise)) return inspect(answer, { breakLength: Infinity }).slice(0, 60);
  answer.catch(() => undefined);
  return 'a promise';
}
