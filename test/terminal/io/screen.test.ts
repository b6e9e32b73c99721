// The screen sends only the rows that have changed, and none of the others may go stale.
import fc from 'fast-check';
import { doubles } from '../../../src/games/doubles/index.js';
import { pig } from '../../../src/games/pig/index.js';
import { Screen } from '../../../src/terminal/io/screen.js';
import { boardWith } from '../../helpers/board.js';
import { settle } from '../../helpers/clock.js';
import { newEmulator, show, textOn } from '../../helpers/emulator.js';
import { people, setupOf } from '../../helpers/games.js';
import { inColour } from '../../helpers/picture.js';

inColour();

test('moving the focus sends the buttons, and nothing of the board', async () => {
  const board = await boardWith(setupOf(pig));
  await board.press('r');
  await board.press('\t');
  expect(board.writes.at(-1)).toContain('Stand, bank 5');
  expect(board.writes.at(-1)).not.toMatch(/banked|in hand|Seed/);
});

test('a roll leaves out the title, and the lane of the other player', async () => {
  const board = await boardWith(setupOf(pig));
  await board.press('r');
  expect(board.writes.at(-1)).toContain('5 in hand');
  expect(board.writes.at(-1)).not.toMatch(/Bob|Seed/);
});

const keys = fc.constantFrom(...'rrrrrsshn?pfyxj\t\r\r\x1b\x7f語', '\x1b[F', 'x'.repeat(45));
const events = fc.oneof(
  { weight: 8, arbitrary: fc.record({ key: keys, wait: fc.constantFrom(0, 70, 400, 1300) }) },
  fc.record({ message: fc.constantFrom('Not saved.', 'The disk is full. '.repeat(7)) }),
  fc.record({ columns: fc.integer({ min: 30, max: 125 }), rows: fc.integer({ min: 10, max: 41 }) }),
  fc.constant({ suspends: true }),
);

async function apply(board, { key, wait, message, columns, rows, suspends }) {
  if (key) await board.press(key, wait);
  if (message) board.warn(message);
  if (columns) await board.redrawAfter((emulator) => emulator.resize(columns, rows));
  if (suspends) await board.redrawAfter((_, write) => write('\x1b[H$ echo\r\n'.padEnd(60, '$\n')));
  await board.pass(0);
}

test.each([
  [
    'Pig',
    setupOf(pig, { goal: 12, players: [people[0], { name: 'Hal', strategy: 'hold:6' }] }),
    '',
  ],
  ['Doubles', setupOf(doubles), '1\rD\r'],
])(
  'in %s, after any keys, messages, resizes and Ctrl-Z, the screen is what Ctrl-L would draw',
  (_, setup, lead) =>
    fc.assert(
      fc.asyncProperty(
        fc.array(events, { maxLength: 25, size: 'max' }),
        fc.boolean(),
        async (events, logsIn) => {
          const board = await boardWith(setup, { pace: 1, animation: true });
          await board.press(lead && logsIn ? `${lead}e\r` : lead);
          for (const event of events) await apply(board, event);
          if (board.hasEnded()) return;
          const before = await board.cells();
          await board.redrawAfter((_, write) => write('\x1b[2J'));
          expect(before).toEqual(await board.cells());
          await board.press('\x04');
        },
      ),
      { seed: 23, numRuns: 30 },
    ),
);

test('with no question open, the rows under a frame that is shorter than the last are cleared', async () => {
  const emulator = newEmulator(20, 6);
  let output = '';
  const screen = new Screen(
    (text) => (output += text),
    () => ({ columns: 19, rows: 6 }),
  );
  for (const lines of [['one', 'two', 'three'], ['four']]) {
    screen.setBoard(() => lines);
    await settle();
  }
  await show(emulator, output);
  expect(textOn(emulator)).toBe('four');
});
