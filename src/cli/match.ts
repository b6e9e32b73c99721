import { BadValue } from '../core/errors.js';
import { limits } from '../core/limits.js';
import { pickSettings } from '../core/settings.js';
import { matchReport } from '../games/pig/coach/match-report.js';
import { pig } from '../games/pig/index.js';
import { parseHold, parseStrategy } from '../games/pig/strategies.js';
import { withProgress } from '../terminal/progress.js';
import type { Flags } from './flags.js';
import { loadOwnStrategy } from './own-strategy.js';
import { print } from './print.js';

const isFile = (name: string) => /\.m?js$/i.test(name);

function expand(text: string): string[] {
  if (isFile(text)) return [text];
  try {
    const [from, to] = (/^hold:(.*)\.\.(.*)$/i.exec(text) ?? []).slice(1).map(parseHold);
    if (from === undefined || to === undefined) return [parseStrategy(text)];
    if (from > to) throw new BadValue(`A range goes upwards. Did you mean hold:${to}..${from}?`);
    return Array.from({ length: to - from + 1 }, (_, index) => `hold:${from + index}`);
  } catch (error) {
    throw error instanceof BadValue
      ? new BadValue(`"${text}" is not a strategy. ${error.message}`)
      : error;
  }
}

export async function match(args: readonly string[], flags: Flags): Promise<void> {
  const names = args.flatMap(expand);
  if (names.length < 2 || names.length > limits.strategies) {
    throw new BadValue(`A match takes 2 to ${limits.strategies} strategies, not ${names.length}.`);
  }
  const entrants = [];
  for (const name of names) entrants.push(isFile(name) ? await loadOwnStrategy(name) : name);
  print(await withProgress(matchReport(entrants, pickSettings(pig, flags).goal)), flags);
}
