// The first run, in a copy of the checkout that shares its node_modules.
import { cpSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { answers, run, sandbox } from '../helpers/program.js';

const inCopy = (path) => join(sandbox.folder, 'a copy', path);
const play = () =>
  run('pig --goal 5 --dice 6 --seed x', answers('r s'), { bin: inCopy('bin/rollstand.js') });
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

test('it builds once, and again after an edit or a build that was cut short', () => {
  const { stdout } = run('pig --goal 5 --dice 6 --seed x', answers('r s'));
  expect(play()).toMatchObject({ status: 0, stdout, stderr: expect.stringMatching(settingUp) });
  expect(play()).toMatchObject({ status: 0, stdout, stderr: '' });

  rmSync(inCopy('dist/.sources'));
  writeFileSync(inCopy('dist/main.cjs'), 'half a bund');
  expect(play()).toMatchObject({ status: 0, stdout, stderr: expect.stringMatching(settingUp) });

  const edited = inCopy('src/engine/result.ts');
  writeFileSync(edited, readFileSync(edited, 'utf8').replace('Game over', 'Game OVER'));
  expect(play().lastLine).toMatch(/^Game OVER/);
});

test.each([
  ['scripts', /^This copy of rollstand was never built, so run "npx \."[^\n]*\n$/],
  ['src/cli', /^Setting up[^\n]*\nThe set-up failed, so run "npm run build"[^\n]*\n$/],
])('without %s, one sentence says what to run', (path, sentence) => {
  rmSync(inCopy(path), { recursive: true });
  expect(play()).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(sentence) });
});
