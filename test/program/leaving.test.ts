import { rmSync, writeFileSync } from 'node:fs';
import { range } from '../../src/common/index.js';
import { pig } from '../../src/games/pig/index.js';
import * as record from '../../src/storage/record.js';
import { playPig } from '../helpers/games.js';
import { saveHistory } from '../helpers/history.js';
import { answers, json, run, sandbox } from '../helpers/program.js';
import { askedToRoll, key } from '../helpers/screen.js';
import { openWindow } from '../helpers/window.js';

const short = 'pig --goal 10 --seed demo --seat Ada --seat Bo --pace 0';

async function winShortGame(terminal) {
  await terminal.waitFor(askedToRoll());
  await terminal.answer('r', 'Stand, bank 5');
  await terminal.answer('r', 'Stand and win');
  await terminal.answer('s', 'What next?');
}

test.each([
  [80, 'Pig, first to 10. This game is not being saved.'],
  [30, 'Not being saved'],
])(
  'under --no-save, a saved game that is resumed says so in %i columns',
  async (columns, words) => {
    await run(short, answers('r r exit'));
    const terminal = openWindow('pig -y --no-save', { columns });
    await terminal.waitFor(askedToRoll());
    await terminal.answer(key.escape, 'Resume Pig');
    await terminal.pick('Resume Pig', 'Stand and win');
    expect(terminal.screen()).toContain(words);
    await terminal.answer('s', 'What next?');
    expect(terminal.screen()).toContain(words);
  },
);

test.each([
  ['Exit', (terminal) => terminal.answer('q', '[exit 0]')],
  ['History', (terminal) => terminal.follow(['Main menu', 'History'], 'Ada beat Bo, 10 to 0')],
])('a game that ended during a fault of the disk is written at %s', async (_, leave) => {
  // Even root cannot make a folder where a file is.
  writeFileSync(sandbox.home, '');
  const terminal = openWindow(short);
  await winShortGame(terminal);
  rmSync(sandbox.home);
  await leave(terminal);
  expect(await json('history')).toMatchObject([{ finished: true, scores: [10, 0] }]);
});

test('in --plain, back leaves a practice', async () => {
  const terminal = openWindow('--plain');
  await terminal.answer('practice\r', 'Type roll or stand.');
  await terminal.answer('back\r', /Type roll or stand\.\nWhat would you like to do/);
});

describe('while Statistics works through the saved games', () => {
  /** Makes each game take a second to read, and presses the keys during the third. */
  async function openSlowly(args, keys) {
    saveHistory(range(20).map(() => playPig(pig, '6 s', { goal: 5 })));
    const terminal = openWindow(args);
    await terminal.waitFor('Statistics');
    const { parseRecord } = record;
    const reads = jest.spyOn(record, 'parseRecord').mockImplementation((...given) => {
      terminal.skip(1000);
      if (reads.mock.calls.length === 3) terminal.press(keys);
      return parseRecord(...given);
    });
    return { terminal, reads: reads.mock.calls };
  }

  afterEach(() => jest.restoreAllMocks());

  test.each([
    ['', 'q', /exit 0/],
    ['', key.escape, /Working[^]*What would you like to do/],
    ['--plain', 'back\r', /Statistics\.[^]*Statistics\./],
  ])('with the flags "%s", %j acts at once', async (args, keys, shown) => {
    const { terminal, reads } = await openSlowly(args, keys);
    if (args) terminal.press('statistics\r');
    else await terminal.pick('Statistics', '');
    await terminal.until(() => shown.test(terminal.raw()));
    expect(terminal.raw()).not.toContain('Rename a person');
    expect(reads.length).toBeGreaterThan(2);
  });

  test('Rename a person reads no game again unless it changes one', async () => {
    const { terminal, reads } = await openSlowly('', '');
    await terminal.pick('Statistics', 'Rename a person');
    const { length } = reads;
    await terminal.answer('r', 'Whose name');
    await terminal.answer(key.escape, 'Rename a person');
    expect([length, reads.length]).toEqual([20, 20]);
  });
});
