// The first run, in a copy of the checkout that shares its node_modules.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import {
  answers,
  environment,
  run,
  runProcess,
  sandbox,
  shell,
  until,
  write,
} from '../helpers/program.js';

const inCopy = (path) => join(sandbox.folder, 'a copy', path);
const play = () =>
  runProcess('pig --goal 5 --dice 6 --seed x', answers('r s'), { bin: inCopy('bin/rollstand.js') });
const settingUp = /^Setting up rollstand[^\n]*\n$/;

beforeEach(() => {
  for (const path of [
    'bin',
    'scripts',
    'src',
    'package.json',
    'package-lock.json',
    'tsconfig.json',
  ])
    cpSync(path, inCopy(path), { recursive: true });
  symlinkSync(resolve('node_modules'), inCopy('node_modules'));
});

test('it builds once, and again after an edit or a build that was cut short', async () => {
  const { stdout } = await run('pig --goal 5 --dice 6 --seed x', answers('r s'));
  expect(play()).toMatchObject({ status: 0, stdout, stderr: expect.stringMatching(settingUp) });
  expect(play()).toMatchObject({ status: 0, stdout, stderr: '' });

  rmSync(inCopy('dist/.sources'));
  writeFileSync(inCopy('dist/main.cjs'), 'half a bund');
  expect(play()).toMatchObject({ status: 0, stdout, stderr: expect.stringMatching(settingUp) });

  const edited = inCopy('src/engine/result.ts');
  writeFileSync(edited, readFileSync(edited, 'utf8').replaceAll('Game over', 'Game OVER'));
  expect(play().lastLine).toMatch(/^Game OVER/);
});

test('a copy that can never be built says what to run', () => {
  rmSync(inCopy('scripts'), { recursive: true });
  const stderr = expect.stringMatching(
    /^This copy of rollstand was never built, so run "npx \."[^\n]*\n$/,
  );
  expect(play()).toMatchObject({ status: 1, stdout: '', stderr });
});

test('a set-up that fails gives the cause, and plays what was built before, if anything', () => {
  rmSync(inCopy('src/cli/main.ts'));
  const cause = 'Could not resolve "src/cli/main.ts"';
  expect(play()).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(cause) });
  cpSync('dist/main.cjs', inCopy('dist/main.cjs'));
  const { status, stderr, lastLine } = play();
  expect([status, lastLine]).toEqual([0, 'Game over: Player 1 wins with 6 points.']);
  expect(stderr).toMatch(new RegExp(`Warning: the set-up failed[^]*${cause}`));
});

describe('with npm played by a script', () => {
  const modules = `ln -sn '${resolve('node_modules')}' node_modules`;
  const isRunning = (pid) => /^\s*[^Z\s]/.test(shell(`ps -o stat= -p ${pid}`).stdout);
  const log = () => readFileSync(join(sandbox.folder, 'log'), 'utf8');
  function fakeNpm(script) {
    rmSync(inCopy('node_modules'), { recursive: true, force: true });
    writeFileSync(join(sandbox.folder, 'bin/npm'), `#!/bin/sh\necho $$ $* >>../log\n${script}\n`, {
      mode: 0o755,
    });
    write('log', '');
  }
  const launch = () =>
    spawn(process.execPath, [inCopy('bin/rollstand.js'), '--version'], { env: environment() });

  test("an install that fails gives npm's own words", () => {
    fakeNpm('echo "npm error code ENOTFOUND" >&2; exit 1');
    expect(play()).toMatchObject({ status: 1, stderr: expect.stringContaining('ENOTFOUND') });
  });

  test("packages without this system's esbuild are installed again, optional ones included", () => {
    fakeNpm(`rm -r node_modules; ${modules}`);
    cpSync('node_modules/.package-lock.json', inCopy('node_modules/.package-lock.json'));
    expect([play().status, log()]).toEqual([0, expect.stringContaining('--include=optional')]);
  });

  test('Ctrl-C ends the install too, and the next run takes over', async () => {
    fakeNpm(`trap '' INT TERM; while [ ! -e ../go ]; do sleep 0.1; done; ${modules}`);
    const first = launch();
    await until(log, () => 'npm was never started.');
    first.kill('SIGINT');
    expect(await once(first, 'exit')).toEqual([130, null]);
    await until(
      () => !isRunning(parseInt(log())),
      () => 'The install went on.',
    );
    write('go', '');
    expect(play()).toMatchObject({ status: 0, stderr: expect.stringMatching(settingUp) });
    expect(log().trim().split('\n')).toHaveLength(2);
  });

  test('of two first runs at once, one installs and the other waits', async () => {
    fakeNpm(`sleep 1; ${modules}`);
    const ended = await Promise.all([launch(), launch()].map((child) => once(child, 'exit')));
    expect([ended.map(([code]) => code), log().trim().split('\n').length]).toEqual([[0, 0], 1]);
  });
});

test('where rmSync deletes nothing, a set-up and a game leave no lock behind', () => {
  write('no-rm.cjs', "require('fs').rmSync = () => {}; require('module').syncBuiltinESMExports();");
  const env = { NODE_OPTIONS: `-r ${join(sandbox.folder, 'no-rm.cjs')}` };
  const bin = inCopy('bin/rollstand.js');
  expect(runProcess('pig --goal 5 --dice 6', answers('r s'), { bin, env }).status).toBe(0);
  const files = [...readdirSync(sandbox.home), ...readdirSync(inCopy('dist'))];
  expect(files.filter((name) => /lock|claim|tmp/.test(name))).toEqual([]);
});
