import { writeFileSync } from 'node:fs';
import { answers, run, sandbox } from '../helpers/program.js';
import { askedToRoll, key, openTerminal } from '../helpers/terminal.js';

const sixes = `--dice ${Array(17).fill(6)}`;
const winningMoves = `${'r'.repeat(17)}s`;

/** Saves a game that the person wins in one turn. */
const win = (flags, name = 'Ada') =>
  run(`pig --player1 ${name} ${sixes} ${flags}`, answers([...winningMoves].join(' ')));

async function winOnTheBoard(flags, size) {
  const terminal = openTerminal(`pig -y --player1 Ada --pace 0 ${sixes} ${flags}`, size);
  await terminal.waitFor(askedToRoll());
  await terminal.answer(winningMoves, '❯ Rematch');
  return terminal;
}

test('setup lists the five computers, the weakest first, with the record against each', async () => {
  run(`pig --opponent hold:10 ${sixes}`, answers(`players 1 Ada ${[...winningMoves].join(' ')}`));
  win('--opponent classic', 'ADA');
  run('pig --player1 Ada --seed lose', answers('r s '.repeat(40).trim()));
  // None of these counts.
  win('--opponent optimal', 'Bob');
  win('--opponent optimal --goal 99');
  win('--opponent optimal --scores 0,5');
  const terminal = openTerminal('pig --player1 Ada');
  await terminal.pick('Opponent', 'Who will Ada play?');
  expect(terminal.screen()).toMatchInlineSnapshot(`
   ▄ ▄ Setup ▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄ ▄
        ▄▄▄▄▄▄▄▄                          ▄▄▄▄  ▄▄▄  ▄▄▄
                                                        ▄
           ▄▄                              ▄▄▄        ▄▄
           ▄▄                                   ▄ ▄ ▄▄▄▄▄

        ▄▄▄▄▄▄▄▄                         Pig, first to 100
   ▀ ▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄ ▀

   The ladder: beat each computer, from the weakest to the strongest.
   Who will Ada play?
     Mouse      Stands on 10                     beaten, 1 win in 1
   ❯ Classic    Always rolls until it holds 20   beaten, 1 win in 2
     Daredevil  Rolls on to 25                   next
     Racer      Takes risks when behind
     Master     Plays perfectly

   ↑↓ Move  Enter Choose  Esc Back  q Exit
  `);
  await terminal.pick('Racer', /Opponent +Racer/);
  await terminal.pick('Goal', 'Another number');
  await terminal.pick('50', /Goal +50/);
  await terminal.pick('Opponent', 'counts only one-die games to 100');
  expect(terminal.screen()).not.toContain('beaten');
  await terminal.answer(key.escape, 'Start');
  await terminal.pick('Start', /Computer .*\n +Racer/);
});

test('a first win is celebrated, and the menu offers the next computer', async () => {
  win('--opponent hold:10', 'Bob');
  win('--opponent classic');
  const terminal = await winOnTheBoard('--opponent hold:10');
  expect(terminal.screen()).toContain('Ada beats Mouse for the first time! Classic is next.');
  expect(terminal.screen().split('What next?\n')[1].split('\n')).toHaveLength(6);
  await terminal.pick('Play Classic', /Computer .*\n +Classic/);
});

test('the first win over Master makes a champion', async () => {
  const terminal = await winOnTheBoard('--opponent optimal --seed demo');
  expect(terminal.screen()).toMatchSnapshot();
});

test('the smallest window still names the champion', async () => {
  const terminal = await winOnTheBoard('--opponent optimal', { columns: 30, rows: 10 });
  expect(terminal.screen()).toMatch(/Ada +102[^]*Computer +0[^]*Champion/i);
});

test.each([
  ['a second win', '--opponent classic'],
  ['a game that is not saved', '--opponent optimal --no-save'],
  ['a game to another goal', '--opponent optimal --goal 101'],
  ['a computer that is not on the ladder', '--opponent hold:20'],
])('%s gets the ordinary banner', async (_, flags) => {
  win('--opponent classic');
  writeFileSync(`${sandbox.home}/damaged.jsonl`, '{');
  expect((await winOnTheBoard(flags)).screen()).not.toMatch(/beats|Play /);
});
