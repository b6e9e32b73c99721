import { rmSync, writeFileSync } from 'node:fs';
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
