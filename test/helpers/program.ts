import { spawn, spawnSync } from 'node:child_process';
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { openContext } from '../../src/cli/context.js';
import { facesOf, summaryJson } from '../../src/engine/index.js';
import { readRecord } from '../../src/storage/files.js';
import { noteAppearance, startProgram, testSystem } from './system.js';

export const bin = resolve('bin/rollstand.js');
export const fixture = (name, version = 1) => resolve(`test/fixtures/v${version}`, `${name}.jsonl`);

/** Each test's own folder to work in, with its own saved games inside. */
export const sandbox = { folder: '', home: '' };

let runs = 0;

/** Differs for each run in a test, and is the same whenever that test runs, so no test fails by chance. */
export const nextRandomSeed = () => `${expect.getState().currentTestName} ${runs++}`;

beforeEach(() => {
  runs = 0;
  sandbox.folder = mkdtempSync(join(tmpdir(), 'rollstand-test-'));
  sandbox.home = join(sandbox.folder, 'home');
  mkdirSync(join(sandbox.folder, 'bin'));
  writeFileSync(
    join(sandbox.folder, 'bin/rollstand'),
    `#!/bin/sh\nexec '${process.execPath}' '${bin}' "$@"\n`,
    { mode: 0o755 },
  );
});
afterEach(() => rmSync(sandbox.folder, { recursive: true, force: true }));

export const environment = (extra = {}) => ({
  PATH: join(sandbox.folder, 'bin') + delimiter + process.env.PATH,
  TERM: 'xterm-256color',
  LANG: 'C.UTF-8',
  TZ: 'UTC',
  ROLLSTAND_HOME: sandbox.home,
  ...extra,
});

const withLastLine = (result) => ({
  ...result,
  lastLine: result.stdout.trimEnd().split('\n').at(-1),
});

function finished(file, args, { input = '', env = {}, ...options }) {
  const { status, stdout, stderr } = spawnSync(file, args, {
    input,
    env: environment(env),
    cwd: sandbox.folder,
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
    timeout: 100_000,
    ...options,
  });
  return withLastLine({ status, stdout, stderr });
}

export const wordsOf = (args) => (Array.isArray(args) ? args : args.split(' ').filter(Boolean));

/** Runs the program on pipes, in this process. */
export async function run(args, input = '', env = {}) {
  const seen = { stdout: '', stderr: '' };
  const [root, restoreAppearance] = [process.cwd(), noteAppearance()];
  process.chdir(sandbox.folder);
  try {
    const { system, ended } = startProgram({
      args: wordsOf(args),
      env: environment(env),
      randomSeed: nextRandomSeed(),
      onOutput: (name, text) => (seen[name] += text),
    });
    system.stdin.end(input);
    return withLastLine({ status: await ended, ...seen });
  } finally {
    process.chdir(root);
    restoreAppearance();
  }
}

/** Runs the built program on real pipes, for what only a process of its own can show. */
export const runProcess = (args, input = '', options = {}) =>
  finished(process.execPath, [options.bin ?? bin, ...wordsOf(args)], { input, ...options });

/** Like `map`, but each call is awaited before the next is made. */
export async function mapInTurn(items, action) {
  const results = [];
  for (const [index, item] of items.entries()) results.push(await action(item, index));
  return results;
}

/** What a command is given, for a test that calls a part of the program below the commands. */
export const testContext = (home = sandbox.home) =>
  openContext(testSystem({ env: { ROLLSTAND_HOME: home }, randomSeed: nextRandomSeed() }));

/** Runs a shell command, in which `rollstand` is the built program. */
export const shell = (command, options = {}) =>
  finished('bash', ['--norc', '-c', command], options);

export async function json(args) {
  const { status, stdout, stderr } = await run([...wordsOf(args), '--json']);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout);
}

/** One answer to a line, from answers separated by spaces. */
export const answers = (words) => `${words.split(' ').join('\n')}\n`;

export const savedFiles = () => readdirSync(sandbox.home).map((name) => join(sandbox.home, name));

export const recordFiles = () =>
  (existsSync(sandbox.home) ? savedFiles() : []).filter((file) => file.endsWith('.jsonl'));

/** Every saved game, as `replay --json` gives it. Reading them here spares a start of the program. */
export const savedGames = () =>
  recordFiles()
    .map((file) => readRecord(file).snapshot)
    .sort(
      ({ setup: a }, { setup: b }) =>
        a.startedAt.localeCompare(b.startedAt) || a.series?.game - b.series?.game,
    )
    .map((snapshot) => ({ ...summaryJson(snapshot), dice: facesOf(snapshot) }));

/** Copies fixtures into the history under these IDs, the first as the one played longest ago. */
export function save(files) {
  mkdirSync(sandbox.home, { recursive: true });
  Object.entries(files).forEach(([id, name], index) => {
    const path = join(sandbox.home, `${id}.jsonl`);
    // Each starts in a millisecond of its own, or they would be copies of one game.
    const text = readFileSync(fixture(name), 'utf8');
    writeFileSync(path, text.replace(/\d{3}Z/, `${index}Z`.padStart(4, '0')));
    utimesSync(path, 1000 + index, 1000 + index);
  });
}

/** Options for a run by a user who obeys modes. Root does not, so it runs a copy as nobody. */
export function asStranger() {
  chmodSync(sandbox.folder, 0o755);
  for (const folder of ['bin', 'dist'])
    cpSync(folder, join(sandbox.folder, 'copy', folder), { recursive: true });
  return {
    ...(process.getuid() === 0 && { uid: 65534, gid: 65534 }),
    bin: 'copy/bin/rollstand.js',
  };
}

export function write(name, contents) {
  writeFileSync(join(sandbox.folder, name), contents);
  return name;
}

/** Settles once `holds` does. It fails with `explain` only when that has taken absurdly long. */
export async function until(holds, explain) {
  for (const start = Date.now(); !holds();) {
    if (Date.now() - start > 30_000) throw new Error(explain());
    await new Promise((resolve) => setTimeout(resolve, 2));
  }
}

/** Starts the built program on pipes that stay open. */
export function start(args, nodeOptions = []) {
  const child = spawn(process.execPath, [...nodeOptions, bin, ...wordsOf(args)], {
    env: environment(),
    cwd: sandbox.folder,
  });
  const seen = { stdout: '', stderr: '' };
  child.stdout.on('data', (text) => (seen.stdout += text));
  child.stderr.on('data', (text) => (seen.stderr += text));
  child.stdin.on('error', () => undefined);
  return {
    child,
    type: (words) => child.stdin.write(answers(words)),
    waitFor: (text) =>
      until(
        () => seen.stdout.includes(text),
        () => `No "${text}" in:\n${seen.stdout}${seen.stderr}`,
      ),
    ended: new Promise((resolve) => child.on('close', (status) => resolve({ status, ...seen }))),
  };
}
