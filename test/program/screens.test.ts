// Every menu and screen of a real terminal, whole.
import { fixture, save } from '../helpers/program.js';
import { key, openTerminal } from '../helpers/terminal.js';

test('the main menu, and setup', async () => {
  save({ a: 'pig-unfinished' });
  const terminal = openTerminal('--seed demo');
  await terminal.waitFor('Watch a demo');
  expect(terminal.screen()).toMatchInlineSnapshot(`
   ╭───────╮ ╭───────╮
   │ ●   ● │ │ ●   ● │   r o l l s t a n d
   │ ●   ● │ │   ●   │   Dice games for the terminal
   │ ●   ● │ │ ●   ● │
   ╰───────╯ ╰───────╯

   What would you like to do?
   ❯ Pig           Roll or Stand, and the first to 100 wins
     Doubles       A password, then five rounds of two dice
     Resume        Pig: Player 1 11, Player 2 0
     Watch a demo
     Exit
   ↑↓ Move  Enter Choose  q Exit
  `);
  await terminal.answer(key.enter, 'How many players?');
  expect(terminal.screen()).toMatchInlineSnapshot(`
   How many players?
   ❯ One  You against the computer
     Two  You and a friend
   ↑↓ Move  Enter Choose  Esc Back  q Exit
  `);
  await terminal.answer(key.enter, 'Which opponent?');
  expect(terminal.screen()).toMatchInlineSnapshot(`
   How many players? One
   Which opponent?
   ❯ classic    Always rolls until it holds 20. A fair first game
     hold:10    Timid: stands as soon as it holds 10. The easiest
     keep-pace  Takes risks when behind, and races near the end
     optimal    Plays perfectly. Only luck beats it
   ↑↓ Move  Enter Choose  Esc Back  q Exit
  `);
  await terminal.answer('\rComputer\r', 'Both players');
  expect(terminal.screen()).toMatchInlineSnapshot(`
   How many players? One
   Which opponent? classic
   Both players would be called Computer. Choose another name.
   Name of player 1: (Player 1)
  `);
});

test('the choice of a demo', async () => {
  const terminal = openTerminal('');
  await terminal.pick('Watch a demo', 'Which game?');
  expect(terminal.screen()).toMatchInlineSnapshot(`
   Which game?
   ❯ Pig      Roll or Stand, and the first to 100 wins
     Doubles  A password, then five rounds of two dice
   ↑↓ Move  Enter Choose  Esc Back  q Exit
  `);
});

test('Pig, from the log above the board to the last menu', async () => {
  const flags = '--player1 Ada --opponent classic --goal 30 --pace 0';
  const terminal = openTerminal(`pig -y --seed demo ${flags} --dice 6,5,2,3,1,1,6,6,6,4,4,3,6,6`);
  await terminal.waitFor('❯[ Roll ]');
  await terminal.answer('rrs', /lost 5[^]*❯\[ Roll/);
  await terminal.afterSilence('r', /stood: \+22[^]*❯\[ Roll/);
  await terminal.afterSilence('rrh', 'Best move');
  expect(terminal.screen()).toMatchInlineSnapshot(`
   Ada       rolled 6 5, stood: +11 = 11
   Computer  rolled 2 3 1, lost 5
   Ada       rolled 1, no score
   Computer  rolled 6 6 6 4, stood: +22 = 22
   Pig, first to 30                                                   Seed: demo
   ╭─ ❯ Ada ────────────────────────────╮ ╭─ Computer ─────────────────────────╮
   │ Banked    11           ╭───────╮   │ │ Banked    22           ╭───────╮   │
   │ In hand    7           │ ●     │   │ │ In hand    0           │ ●   ● │   │
   │ 4 3                    │   ●   │   │ │ 6 6 6 4                │       │   │
   │                        │     ● │   │ │ Stood, +22             │ ●   ● │   │
   │                        ╰───────╯   │ │                        ╰───────╯   │
   │ ████████████▒▒▒▒▒▒▒▒░░░░░░░░░░░░░░ │ │ █████████████████████████░░░░░░░░░ │
   ╰────────────────────────────────────╯ ╰────────────────────────────────────╯
   Best move: Roll. Ada wins 62.0% after Roll and 22.8% after Stand, with
   perfect play from then on by both sides.
   ❯[ Roll ]  [ Stand on 18 ]
   r Roll  s Stand  h Hint  n New Game  p Players  ? Rules  q Exit
  `);
  await terminal.answer('?', 'as often as you dare');
  expect(terminal.screen()).toMatchInlineSnapshot(`
   Ada       rolled 6 5, stood: +11 = 11
   Computer  rolled 2 3 1, lost 5
   Ada       rolled 1, no score
   Computer  rolled 6 6 6 4, stood: +22 = 22
   Pig, first to 30                                                   Seed: demo
   ╭─ ❯ Ada ────────────────────────────╮ ╭─ Computer ─────────────────────────╮
   │ Banked    11           ╭───────╮   │ │ Banked    22           ╭───────╮   │
   │ In hand    7           │ ●     │   │ │ In hand    0           │ ●   ● │   │
   │ 4 3                    │   ●   │   │ │ 6 6 6 4                │       │   │
   │                        │     ● │   │ │ Stood, +22             │ ●   ● │   │
   │                        ╰───────╯   │ │                        ╰───────╯   │
   │ ████████████▒▒▒▒▒▒▒▒░░░░░░░░░░░░░░ │ │ █████████████████████████░░░░░░░░░ │
   ╰────────────────────────────────────╯ ╰────────────────────────────────────╯
   Roll the die as often as you dare. A 2 to 6 goes into your hand. A 1 loses
   all that is in your hand, and ends your turn.
   Stand to bank your hand and pass the die. Banked points are safe, and the
   first player to bank 30 wins.
   r Roll  s Stand  h Hint  n New Game  p Players  ? Rules  q Exit
   ← → Tab Pick a button  Enter Space Press it  f Finish the computer's turn
   ❯[ Roll ]  [ Stand on 18 ]
   r Roll  s Stand  h Hint  n New Game  p Players  ? Rules  q Exit
  `);
  await terminal.answer('?p', 'Set player 1 name');
  expect(terminal.screen().split('both sides.\n')[1]).toMatchInlineSnapshot(`
   What would you like to change?
   ❯ Set player 1 name
     Set player 2 name
     Set number of players
     Back
  `);
  await terminal.pick('Back', 'Stand on');
  await terminal.answer('n', 'Leave this game');
  expect(terminal.screen().split('both sides.\n')[1]).toMatchInlineSnapshot(`
   Leave this game and start a new one? (y/n)
   ❯ No
     Yes
  `);
  await terminal.answer('n', 'Stand on');
  await terminal.answer('rr', 'Stand and win');
  await terminal.answer('s', 'What next?');
  expect(terminal.screen()).toMatchInlineSnapshot(`
   Ada       rolled 6 5, stood: +11 = 11
   Computer  rolled 2 3 1, lost 5
   Ada       rolled 1, no score
   Computer  rolled 6 6 6 4, stood: +22 = 22
   Ada       rolled 4 3 6 6, stood: +19 = 30
   Pig, first to 30                                                   Seed: demo
   ╭─ Ada ──────────────────────────────╮ ╭─ Computer ─────────────────────────╮
   │ Banked    30           ╭───────╮   │ │ Banked    22           ╭───────╮   │
   │ In hand    0           │ ●   ● │   │ │ In hand    0           │       │   │
   │ 4 3 6 6                │ ●   ● │   │ │                        │       │   │
   │ Stood, +19             │ ●   ● │   │ │                        │       │   │
   │                        ╰───────╯   │ │                        ╰───────╯   │
   │ ██████████████████████████████████ │ │ █████████████████████████░░░░░░░░░ │
   ╰────────────────────────────────────╯ ╰────────────────────────────────────╯
   ╭───────────────────────────────────────────────────────────────────────────╮
   │                    Game over: Ada wins with 30 points.                    │
   ╰───────────────────────────────────────────────────────────────────────────╯
   What next?
   ❯ New Game
     Review
     Players
     Main menu
     Exit
  `);
});

test("the computer's turn", async () => {
  const terminal = openTerminal('pig -y --seed demo --pace 60 --hints');
  await terminal.waitFor('❯[ Roll ]');
  await terminal.answer('rrs', 'Finish turn');
  expect(terminal.screen()).toMatchInlineSnapshot(`
   Player 1  rolled 5 5, stood: +10 = 10
   Pig, first to 100                                                  Seed: demo
   ╭─ Player 1 ─────────────────────────╮ ╭─ ❯ Computer ───────────────────────╮
   │ Banked    10           ╭───────╮   │ │ Banked     0           ╭───────╮   │
   │ In hand    0           │ ●   ● │   │ │ In hand    0           │       │   │
   │ 5 5                    │   ●   │   │ │                        │       │   │
   │ Stood, +10             │ ●   ● │   │ │                        │       │   │
   │                        ╰───────╯   │ │                        ╰───────╯   │
   │ ███░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░ │ │ ░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░ │
   ╰────────────────────────────────────╯ ╰────────────────────────────────────╯
   Player 1 stands, banks 10 and has 10 points.

   Roll is the only move. Computer wins 45.7%, with perfect play from then on by
   both sides.
    ( Roll )  ( Stand )
   f Finish turn  h Hint  n New Game  p Players  ? Rules  q Exit
  `);
});

test('Doubles, from the login to a hint', async () => {
  const flags = '--player1 Ada --player2 Bob --hints --pace 0 --dice 3,3,1,2,6,6';
  const terminal = openTerminal(`doubles -y --seed demo ${flags}`, { rows: 30 });
  await terminal.waitFor('position 2:');
  await terminal.answer('1\rD\re', 'position 6: *');
  expect(terminal.screen()).toMatchInlineSnapshot(`
   Log in to play. Type exit to leave; "doubles --help" shows the password.
   Type the character in position 2: *
   Type the character in position 3: *
   Type the character in position 6: *
  `);
  await terminal.answer(key.enter, '❯[ Roll ]');
  await terminal.answer('r', /❯ Bob[^]*❯\[ Roll/);
  await terminal.afterSilence('r', /❯ Ada[^]*❯\[ Roll/);
  await terminal.afterSilence('r', /❯ Bob[^]*❯\[ Roll/);
  expect(terminal.screen().split('Correct password.\n')[1]).toMatchInlineSnapshot(`
   Ada  round 1, threw 3 3: +100 = 100
   Bob  round 1, threw 1 2: +3 = 3
   Ada  round 2, threw 6 6: +300 = 400 Lucky! (stops)
   Doubles, five rounds                                               Seed: demo
   ╭─ Ada ──────────────────────────────╮ ╭─ ❯ Bob ────────────────────────────╮
   │ Total     400  ╭───────╮ ╭───────╮ │ │ Total       3  ╭───────╮ ╭───────╮ │
   │ Stopped        │ ●   ● │ │ ●   ● │ │ │                │       │ │ ●     │ │
   │ at 300+        │ ●   ● │ │ ●   ● │ │ │                │   ●   │ │       │ │
   │                │ ●   ● │ │ ●   ● │ │ │                │       │ │     ● │ │
   │                ╰───────╯ ╰───────╯ │ │                ╰───────╯ ╰───────╯ │
   │ Round Dice Points  Total           │ │ Round Dice Points  Total           │
   │ 1     3 3    +100    100           │ │ 1     1 2      +3      3           │
   │ 2     6 6    +300    400           │ │ 2                                  │
   │ 3                                  │ │ 3                                  │
   │ 4                                  │ │ 4                                  │
   │ 5                                  │ │ 5                                  │
   │ ██████████████████████████████████ │ │ █░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░ │
   ╰────────────────────────────────────╯ ╰────────────────────────────────────╯
   Lucky! Ada throws 6 and 6 for 300 points, and has 400. Ada stops, because the
   total is 300 or more.
   Chance of winning: Ada 99.6%, Bob 0.4%, with <0.1% for a draw.
   ❯[ Roll ]
   r Roll  h Hint  n New Game  p Players  ? Rules  q Exit
  `);
});

test('a replay, paused', async () => {
  const terminal = openTerminal(`replay ${fixture('pig-finished')} --pace 60`);
  await terminal.waitFor('Space Pause');
  await terminal.answer(key.right.repeat(2), 'has 10 in hand');
  expect(terminal.screen()).toMatchInlineSnapshot(`
   Pig, first to 50                                                   Seed: demo
   ╭─ ❯ Ada ────────────────────────────╮ ╭─ Computer ─────────────────────────╮
   │ Banked     0           ╭───────╮   │ │ Banked     0           ╭───────╮   │
   │ In hand   10           │ ●   ● │   │ │ In hand    0           │       │   │
   │ 5 5                    │   ●   │   │ │                        │       │   │
   │                        │ ●   ● │   │ │                        │       │   │
   │                        ╰───────╯   │ │                        ╰───────╯   │
   │ ▒▒▒▒▒▒▒░░░░░░░░░░░░░░░░░░░░░░░░░░░ │ │ ░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░ │
   ╰────────────────────────────────────╯ ╰────────────────────────────────────╯
   Ada rolls another 5 and has 10 in hand.

   Space Go on  ← Back  → Step  f Finish  ? Rules  q Exit
  `);
});

test('the menus of --plain', async () => {
  const terminal = openTerminal('--plain --seed demo', { columns: 100, rows: 40 });
  for (const question of ['Enter for Pig.', 'Enter for One.', 'Enter for classic.']) {
    await terminal.waitFor(question);
    terminal.press(key.enter);
  }
  await terminal.waitFor('Enter for Player 1.');
  await terminal.answer('Ada\r', 'Type roll.');
  expect(terminal.screen()).toMatchInlineSnapshot(`
   What would you like to do?
   1. Pig. Roll or Stand, and the first to 100 wins.
   2. Doubles. A password, then five rounds of two dice.
   3. Watch a demo.
   4. Exit.
   Type a number, or press Enter for Pig.

   How many players?
   1. One. You against the computer.
   2. Two. You and a friend.
   Type a number, or press Enter for One.

   Which opponent?
   1. classic. Always rolls until it holds 20. A fair first game.
   2. hold:10. Timid: stands as soon as it holds 10. The easiest.
   3. keep-pace. Takes risks when behind, and races near the end.
   4. optimal. Plays perfectly. Only luck beats it.
   Type a number, or press Enter for classic.

   Name of player 1: Press Enter for Player 1.
   Ada
   Pig, first to 100: Ada against Computer.
   Seed: demo
   Type help for the rules, or exit to leave.
   Ada has 0 banked and 0 in hand, and Computer has 0. Type roll.
  `);
});
