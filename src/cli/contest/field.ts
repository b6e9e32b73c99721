// From the words of a match to its strategies.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import {
  BadValue,
  counted,
  Failure,
  isStrategyFile,
  limits,
  messageOf,
  range,
} from '../../engine/index.js';
import type { PigSettings } from '../../games/pig/rules.js';
import { parseCount, parseStrategy } from '../../games/pig/strategies.js';
import type { Field } from '../../games/pig/ui/match-report.js';
import { warn } from '../../terminal/io/exits.js';
import { studyFiles } from './study.js';

const isFolder = (path: string) => existsSync(path) && statSync(path).isDirectory();

/** The strategy files directly in a folder, or undefined if the path is no folder. */
function filesIn(folder: string): string[] | undefined {
  if (!isFolder(folder)) return undefined;
  try {
    // A name with a dot in front is hidden, as is the ._ twin that macOS gives each file.
    const names = readdirSync(folder).filter(
      (name) => isStrategyFile(name) && !name.startsWith('.'),
    );
    return names
      .sort()
      .map((name) => join(folder, name))
      .filter((path) => !isFolder(path));
  } catch (error) {
    throw new Failure(`Cannot read the folder ${folder}: ${messageOf(error)}.`);
  }
}

function builtIn(text: string): string[] {
  const [, kind, ...ends] = /^(hold|rolls):(.*)\.\.(.*)$/.exec(text.toLowerCase()) ?? [];
  if (!kind) return [parseStrategy(text)];
  const [from = 0, to = 0] = ends.map((end) => parseCount(kind, end));
  if (from > to) throw new BadValue(`A range goes upwards. Did you mean ${kind}:${to}..${from}?`);
  return range(to - from + 1).map((index) => `${kind}:${from + index}`);
}

function expand(text: string): string[] {
  try {
    return builtIn(text);
  } catch (error) {
    if (!(error instanceof BadValue)) throw error;
    const files = filesIn(text);
    if (files?.length === 0)
      throw new BadValue(`The folder ${text} has no .js, .mjs or .cjs file.`);
    if (files ?? isStrategyFile(text)) return files ?? [text];
    const file = ['js', 'mjs', 'cjs'].map((ending) => `${text}.${ending}`).find(existsSync);
    const advice = file
      ? `Did you mean the file ${file}?`
      : /[\\/]/.test(text)
        ? 'There is no such folder, and a file must end in .js, .mjs or .cjs.'
        : error.message;
    throw new BadValue(`"${text}" is not a strategy. ${advice}`);
  }
}

export async function gatherField(words: readonly string[], settings: PigSettings): Promise<Field> {
  const names = words.flatMap(expand);
  if (names.length < 2 || names.length > limits.strategies) {
    throw new BadValue(`A match takes 2 to ${limits.strategies} strategies, not ${names.length}.`);
  }
  const files = [...new Set(names.filter(isStrategyFile))];
  const results = await studyFiles(files, settings);
  const disqualified = results.flatMap((result, at) =>
    'reason' in result ? { name: files[at]!, reason: result.reason } : [],
  );
  const entrants = names.flatMap((name) => {
    const result = results[files.indexOf(name)];
    if (!result) return { name };
    return 'study' in result ? { name, plan: result.study.plan } : [];
  });
  for (const { name, reason } of disqualified) warn(`${name} is disqualified. ${reason}`);
  if (entrants.length < 2)
    throw new Failure(
      `A match needs two strategies, and this leaves ${counted(entrants.length, 'entrant')}.`,
    );
  return { entrants, disqualified };
}
