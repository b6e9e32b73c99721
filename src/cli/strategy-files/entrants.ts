// Turns the words after `match` into the strategies that will play.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { BadValue, counted, Failure, listed, messageOf, range } from '../../common/index.js';
import { isStrategyFile, limits } from '../../engine/index.js';
import type { PigSettings } from '../../games/pig/rules.js';
import { parseCount, parseStrategy, titleWords } from '../../games/pig/strategies.js';
import type { Entrants } from '../../games/pig/ui/match-report.js';
import type { Context } from '../context.js';
import { withShortValues } from '../typed-flags.js';
import { adviceOnPattern } from './messages.js';
import { studyFiles } from './run-files.js';

const isFolder = (path: string) => existsSync(path) && statSync(path).isDirectory();

/** Gives the strategy files that are directly in a folder, and warns about anything else. */
function filesIn(folder: string, warn: Context['warn']): string[] {
  let names;
  try {
    names = readdirSync(folder).sort();
  } catch (error) {
    throw new Failure(`Cannot read the folder ${folder}: ${messageOf(error)}.`);
  }
  const files: string[] = [];
  const passedOver: string[] = [];
  // A name with a dot in front is hidden, as is the ._ twin that macOS gives each file.
  for (const name of names.filter((name) => !name.startsWith('.'))) {
    const path = join(folder, name);
    if (isFolder(path)) passedOver.push(`${name}${sep}`);
    else if (isStrategyFile(name)) files.push(path);
    else passedOver.push(name);
  }
  if (passedOver.length > 0)
    warn(
      `Warning: passed over ${listed(passedOver, 'and')} in ${folder}. A match takes only the .js, .mjs and .cjs files that are directly in a folder.`,
    );
  if (files.length === 0) throw new BadValue(`The folder ${folder} has no .js, .mjs or .cjs file.`);
  return files;
}

function builtInStrategies(text: string): string[] {
  const [, kind, ...ends] = /^(hold|rolls):(.*)\.\.(.*)$/.exec(text.toLowerCase()) ?? [];
  if (!kind) return [parseStrategy(text)];
  const [from = 0, to = 0] = ends.map((end) => parseCount(kind, end));
  if (from > to) throw new BadValue(`A range goes upwards. Did you mean ${kind}:${to}..${from}?`);
  return range(to - from + 1).map((index) => `${kind}:${from + index}`);
}

function strategiesNamedBy(text: string, warn: Context['warn']): string[] {
  // A class may well have a folder called master, so a folder wins over a computer's title.
  if (titleWords.includes(text.trim().toLowerCase()) && isFolder(text)) return filesIn(text, warn);
  try {
    return builtInStrategies(text);
  } catch (error) {
    if (!(error instanceof BadValue)) throw error;
    if (isFolder(text)) return filesIn(text, warn);
    if (isStrategyFile(text)) return [text];
    const file = ['js', 'mjs', 'cjs'].map((ending) => `${text}.${ending}`).find(existsSync);
    let advice = error.message;
    if (existsSync(text)) advice = 'A match takes only files that end in .js, .mjs or .cjs.';
    else if (file) advice = `Did you mean the file ${file}?`;
    else if (/[\\/]/.test(text))
      advice = 'There is no such folder, and a file must end in .js, .mjs or .cjs.';
    throw new BadValue(`"${text}" is not a strategy. ${adviceOnPattern(text) ?? advice}`);
  }
}

export async function gatherEntrants(
  context: Context,
  words: readonly string[],
  settings: PigSettings,
): Promise<Entrants> {
  const { warn } = context;
  const names = words.flatMap((word) => strategiesNamedBy(word, warn));
  if (names.length < 2 || names.length > limits.strategies) {
    const fault = `A match takes 2 to ${limits.strategies} strategies, not ${names.length}.`;
    throw new BadValue([fault, ...names.flatMap((name) => adviceOnPattern(name) ?? [])].join(' '));
  }
  const files = [...new Set(names.filter(isStrategyFile))];
  const results = await studyFiles(context, files, settings);
  const disqualified = results.flatMap((result, index) =>
    result.kind === 'disqualified' ? { name: files[index]!, reason: result.reason } : [],
  );
  const entrants = names.flatMap((name) => {
    // A built-in strategy has no result, since it needs no study.
    const result = results[files.indexOf(name)];
    if (!result) return { name };
    return result.kind === 'studied' ? { name, plan: result.study.plan } : [];
  });
  for (const { name, reason } of disqualified)
    warn(`${withShortValues(name, [name])} is disqualified. ${reason}`);
  if (entrants.length < 2)
    throw new Failure(
      `A match needs two strategies, and this leaves ${counted(entrants.length, 'entrant')}.`,
    );
  return { entrants, disqualified };
}
