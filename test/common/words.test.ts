import { inPoints, percent } from '../../src/common/index.js';
import { answers, runProcess, write } from '../helpers/program.js';
import { askedToRoll } from '../helpers/screen.js';
import { openTerminal } from '../helpers/terminal.js';

test('ASCII never reaches Intl.Segmenter', async () => {
  write('small-icu.cjs', 'Intl.Segmenter = class { segment() { process.exit(99); } }');
  const env = { NODE_OPTIONS: '-r ./small-icu.cjs' };
  const long = 'x'.repeat(40);
  expect(
    runProcess('doubles --seed demo', answers(`xx 1 D e players 1 ${long}x ${long} exit`), { env })
      .status,
  ).toBe(0);
  expect(runProcess(`pig --player1 ${long}e\u0301`, '', { env }).status).toBe(99);

  const terminal = openTerminal(`pig -y --player1 ${long}`, { env, columns: 40 });
  await terminal.waitFor(askedToRoll());
  await terminal.answer('?', 'How to play Pig');
  await terminal.answer('?', askedToRoll());
  await terminal.answer('p', 'Set player 1');
  await terminal.pick('Set player 1', 'Name of player');
  await terminal.answer(`${long}yz\x7f\r`, 'A name must');
  await terminal.answer('\x04', '[exit 0]');
});

test('numbers are worded for scripts, and no doubt is rounded away', () => {
  expect([1, -1, 0, -50, 1200].map(inPoints)).toEqual([
    '1 point',
    '-1 point',
    '0 points',
    '-50 points',
    '1200 points',
  ]);
  expect([0, 1e-9, 0.5306, 1 - 1e-9, 1].map((chance) => percent(chance))).toEqual([
    '0.0%',
    '<0.1%',
    '53.1%',
    '>99.9%',
    '100.0%',
  ]);
});
