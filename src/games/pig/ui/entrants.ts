// From the words of a match to its strategies.
import {
  BadValue,
  type Call,
  counted,
  Failure,
  isStrategyFile,
  limits,
  range,
} from '../../../engine/index.js';
import type { Plan } from '../coach/plan.js';
import type { PigSettings } from '../rules.js';
import { parseCount, parseStrategy } from '../strategies.js';
import type { PigStudy } from '../strategy-files.js';

export interface Field {
  /** Without a plan, the name is that of a built-in strategy. */
  readonly entrants: { name: string; plan?: Plan }[];
  readonly disqualified: { name: string; reason: string }[];
}

function builtIn(text: string): string[] {
  const [, kind, ...ends] = /^(hold|rolls):(.*)\.\.(.*)$/.exec(text.toLowerCase()) ?? [];
  if (!kind) return [parseStrategy(text)];
  const [from = 0, to = 0] = ends.map((end) => parseCount(kind, end));
  if (from > to) throw new BadValue(`A range goes upwards. Did you mean ${kind}:${to}..${from}?`);
  return range(to - from + 1).map((index) => `${kind}:${from + index}`);
}

function expand(text: string, { exists, filesIn }: Call): string[] {
  try {
    return builtIn(text);
  } catch (error) {
    if (!(error instanceof BadValue)) throw error;
    const files = filesIn(text);
    if (files?.length === 0)
      throw new BadValue(`The folder ${text} has no .js, .mjs or .cjs file.`);
    if (files ?? isStrategyFile(text)) return files ?? [text];
    const file = ['js', 'mjs', 'cjs'].map((ending) => `${text}.${ending}`).find(exists);
    const advice = file
      ? `Did you mean the file ${file}?`
      : /[\\/]/.test(text)
        ? 'There is no such folder, and a file must end in .js, .mjs or .cjs.'
        : error.message;
    throw new BadValue(`"${text}" is not a strategy. ${advice}`);
  }
}

export async function gatherField(call: Call, settings: PigSettings): Promise<Field> {
  const names = call.args.flatMap((text) => expand(text, call));
  if (names.length < 2 || names.length > limits.strategies) {
    throw new BadValue(`A match takes 2 to ${limits.strategies} strategies, not ${names.length}.`);
  }
  const files = [...new Set(names.filter(isStrategyFile))];
  const results = files.length > 0 ? await call.study(files, settings) : [];
  const disqualified = results.flatMap((result, at) =>
    'reason' in result ? { name: files[at]!, reason: result.reason } : [],
  );
  const entrants = names.flatMap((name) => {
    const result = results[files.indexOf(name)];
    return !result
      ? { name }
      : 'study' in result
        ? { name, plan: (result.study as PigStudy).plan }
        : [];
  });
  for (const { name, reason } of disqualified) call.warn(`${name} is disqualified. ${reason}`);
  if (entrants.length < 2)
    throw new Failure(
      `A match needs two strategies, and this leaves ${counted(entrants.length, 'entrant')}.`,
    );
  return { entrants, disqualified };
}
