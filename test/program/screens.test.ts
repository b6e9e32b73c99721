// Every menu and screen of a real terminal, whole.
import { fixture, save } from '../helpers/program.js';
import { askedToRoll, key } from '../helpers/screen.js';
import { openTerminal } from '../helpers/terminal.js';
import { openWindow as openInColour } from '../helpers/window.js';

/** With no colour the table is drawn in outlines, which read as text. */
const openWindow = (args, size) => openInColour(args, { ...size, env: { NO_COLOR: '1' } });

test('the main menu, and setup', async () => {
  save({ a: 'pig-unfinished' });
  const terminal = openWindow('--seed demo');
  await terminal.waitFor('Watch a demo');
  expect(terminal.screen()).toMatchInlineSnapshot(`
   ╭── rollstand ────────────────────────────────────────────────────────────────╮
   │    ╭────────────╮                                                           │
   │    │ ██      ██ │     █▀▀▀▄ ▄▀▀▀▄ █    █    ▄▀▀▀▀ ▀▀█▀▀ ▄▀▀▀▄ █▄  █ █▀▀▀▄   │
   │    │            │     █▄▄▄▀ █   █ █    █    ▀▄▄▄    █   █▄▄▄█ █▀▄ █ █   █   │
   │    │     ██     │     █ ▀▄  █   █ █    █        █   █   █   █ █  ██ █   █   │
   │    │            │     ▀   ▀  ▀▀▀  ▀▀▀▀ ▀▀▀▀ ▀▀▀▀    ▀   ▀   ▀ ▀   ▀ ▀▀▀▀    │
   │    │ ██      ██ │                                                           │
   │    ╰────────────╯                 Dice games for the terminal               │
   │                                                                             │
   ╰─────────────────────────────────────────────────────────────────────────────╯

   What would you like to do?
   ❯ Pig         Roll or Stand, and the first to 100 wins
     Doubles     A password, then five rounds of two dice
     Resume Pig  Player 1 has 11, Player 2 has 0
     Practice
     History
     Statistics
     Rules
     Watch a demo
     Exit

   ↑↓ Move  Enter Choose  q Exit
  `);
  await terminal.answer(key.enter, '❯ Start');
  expect(terminal.screen()).toMatchInlineSnapshot(`
   ╭── Setup ────────────────────────────────────────────────────────────────────╮
   │   ╭─────────╮                                                               │
   │   │ ●     ● │                         █▀▀▀▄ ▀█▀ ▄▀▀▀▄                       │
   │   │    ●    │                         █▄▄▄▀  █  █ ▄▄▄                       │
   │   │ ●     ● │                         █      █  █   █                       │
   │   ╰─────────╯                         ▀     ▀▀▀  ▀▀▀                        │
   │                                      Pig, first to 100                      │
   ╰─────────────────────────────────────────────────────────────────────────────╯

   Set up Pig
   ❯ Start
     Players      Player 1, Computer
     Opponent     Classic
     First turn   Player 1
     Goal         100
     Game         One die
     Head starts  None
     Series       One game, and rematches for as long as you like
     Hints        Off
     Speed        Normal
     Defaults     Put the plain game back

   ↑↓ Move  Enter Choose  Esc Back  q Exit
  `);
  await terminal.pick('Players', 'Who is playing?');
  expect(terminal.screen()).toMatchInlineSnapshot(`
   ╭── Setup ────────────────────────────────────────────────────────────────────╮
   │   ╭─────────╮                                                               │
   │   │ ●     ● │                         █▀▀▀▄ ▀█▀ ▄▀▀▀▄                       │
   │   │    ●    │                         █▄▄▄▀  █  █ ▄▄▄                       │
   │   │ ●     ● │                         █      █  █   █                       │
   │   ╰─────────╯                         ▀     ▀▀▀  ▀▀▀                        │
   │                                      Pig, first to 100                      │
   ╰─────────────────────────────────────────────────────────────────────────────╯

   Who is playing?
   ❯ Player 1  person
     Computer  computer: Classic
     Add a person
     Add a computer
     Done

   ↑↓ Move  Enter Choose  Esc Done  q Exit
  `);
  await terminal.pick('Computer', 'Seat 2');
  expect(terminal.screen()).toMatchInlineSnapshot(`
   ╭── Setup ────────────────────────────────────────────────────────────────────╮
   │   ╭─────────╮                                                               │
   │   │ ●     ● │                         █▀▀▀▄ ▀█▀ ▄▀▀▀▄                       │
   │   │    ●    │                         █▄▄▄▀  █  █ ▄▄▄                       │
   │   │ ●     ● │                         █      █  █   █                       │
   │   ╰─────────╯                         ▀     ▀▀▀  ▀▀▀                        │
   │                                      Pig, first to 100                      │
   ╰─────────────────────────────────────────────────────────────────────────────╯

   Seat 2: Computer
   ❯ Change the name
     Change how it plays
     Give the seat to a person
     Move up

   ↑↓ Move  Enter Choose  Esc Back  q Exit
  `);
  await terminal.pick('Change how', 'Which computer?');
  expect(terminal.screen()).toMatchInlineSnapshot(`
   ╭── Setup ────────────────────────────────────────────────────────────────────╮
   │   ╭─────────╮                                                               │
   │   │ ●     ● │                         █▀▀▀▄ ▀█▀ ▄▀▀▀▄                       │
   │   │    ●    │                         █▄▄▄▀  █  █ ▄▄▄                       │
   │   │ ●     ● │                         █      █  █   █                       │
   │   ╰─────────╯                         ▀     ▀▀▀  ▀▀▀                        │
   │                                      Pig, first to 100                      │
   ╰─────────────────────────────────────────────────────────────────────────────╯

   Which computer?
     Mouse      Stands on 10
   ❯ Classic    Always rolls until it holds 20
     Daredevil  Rolls on to 25
     Racer      Takes risks when behind
     Master     Plays perfectly

   ↑↓ Move  Enter Choose  Esc Back  q Exit
  `);
  await terminal.answer(key.escape, 'Who is playing?');
  await terminal.follow(['Player 1', 'Change the name'], 'Name of player 1');
  await terminal.answer('Computer\r', 'Both players');
  expect(terminal.screen()).toMatchInlineSnapshot(`
   ╭── Setup ────────────────────────────────────────────────────────────────────╮
   │   ╭─────────╮                                                               │
   │   │ ●     ● │                         █▀▀▀▄ ▀█▀ ▄▀▀▀▄                       │
   │   │    ●    │                         █▄▄▄▀  █  █ ▄▄▄                       │
   │   │ ●     ● │                         █      █  █   █                       │
   │   ╰─────────╯                         ▀     ▀▀▀  ▀▀▀                        │
   │                                      Pig, first to 100                      │
   ╰─────────────────────────────────────────────────────────────────────────────╯

   ❯ Name of player 1: (Player 1)
   Both players would be called Computer. Choose another name.
  `);
});

test("Doubles' setup, History, and the Rules", async () => {
  save({ a: 'pig-left', b: 'pig-finished', c: 'doubles-finished' });
  const terminal = openWindow('', { today: '2026-12-30' });
  const seen = [];
  for (const [item, shown] of [
    ['Doubles', '❯ Start'],
    ['History', 'Which game?'],
    ['Rules', 'How to play Pig'],
  ]) {
    await terminal.pick(item, shown);
    seen.push(terminal.screen());
    await terminal.answer(key.escape, 'Watch a demo');
  }
  expect(seen.join('\n\n')).toMatchInlineSnapshot(`
   ╭── Setup ────────────────────────────────────────────────────────────────────╮
   │   ╭─────────╮  ╭─────────╮                                                  │
   │   │ ●     ● │  │ ●     ● │      █▀▀▀▄ ▄▀▀▀▄ █   █ █▀▀▀▄ █    █▀▀▀ ▄▀▀▀▀     │
   │   │    ●    │  │ ●     ● │      █   █ █   █ █   █ █▄▄▄▀ █    █▄▄  ▀▄▄▄      │
   │   │ ●     ● │  │ ●     ● │      █   █ █   █ █   █ █   █ █    █        █     │
   │   ╰─────────╯  ╰─────────╯      ▀▀▀▀   ▀▀▀   ▀▀▀  ▀▀▀▀  ▀▀▀▀ ▀▀▀▀ ▀▀▀▀      │
   │                                           Doubles, five rounds              │
   ╰─────────────────────────────────────────────────────────────────────────────╯

   Set up Doubles
   ❯ Start
     Players        Player 1, Player 2
     Throwing 5 5   Your total goes back to 0
     Losing points  You throw on, unless your total is below 0
     Series         One game, and rematches for as long as you like
     Hints          Off
     Speed          Normal
     Defaults       Put the plain game back

   ↑↓ Move  Enter Choose  Esc Back  q Exit

   History

                     R1    R2    R3    R4    R5  │   Tie 1     Tie 2         Total
     Player 1        6 6  stop                   │  [1] [2]   [3] [4]      ▄█  █▀█
     points         +300                         │       +3        +7       █  █ █
     total           300                         │        3        10      ▀▀▀ ▀▀▀
     Computer        6 6  stop                   │  [2] [1]   [5] [6]      ▄█  █ █
     points         +300                         │       +3       +11       █  ▀▀█
     total           300                         │        3        14      ▀▀▀   ▀

   25 December at 03:16. Best throw: Player 1 and Computer, +300.

   Which game?
    25 December
   ❯ Doubles  Computer beat Player 1, 14 to 10 in the tiebreaker
     Pig      Racer beat Zoë 佐々木, 50 to 43
     Pig      Left unfinished: Player 1 has 0, Classic has 0






   ↑↓ Move  Enter Choose  Esc Back  q Exit

   How to play Pig
   Roll as often as you dare. The first to bank 100 wins.

   ╭── What a turn can bring ────────────────────────────────────────────────────╮
   │                                                                             │
   │   Each roll goes into your hand. Stand, and you bank it for good.           │
   │                                                                             │
   │   ╭─────╮  ╭─────╮  ╭─────╮                                                 │
   │   │  4  │  │  6  │  │  5  │  [Stand]  You bank 15.                          │
   │   ╰─────╯  ╰─────╯  ╰─────╯                                                 │
   │                                                                             │
   │                                                                             │
   │   Roll a 1, and your hand is lost. What you have banked is safe.            │
   │                                                                             │
   │   ╭─────╮  ╭─────╮  ╭─────╮  ╭─────╮                                        │
   │   │  4  │  │  6  │  │  5  │  │  1  │  You bank nothing.                     │
   │   ╰─────╯  ╰─────╯  ╰─────╯  ╰─────╯                                        │
   │                                                                             │
   ╰─────────────────────────────────────────────────────────────────────────────╯

   When you stand or lose your hand, the die goes to the next player.


   ← → Other rules  Esc Back  q Exit
  `);
});

test.each([
  [80, 24],
  [120, 40],
  [30, 10],
])('six seats at %i by %i', async (columns, rows) => {
  const seats = [
    'Ada',
    'Grace',
    'Great-Aunt-Wilhelmina-of-Orange',
    'Hal=keep-pace',
    'Sam',
    '佐々木',
  ];
  const flags = `${seats.map((seat) => `--seat ${seat}`).join(' ')} --first 3 --wins 2 --hints`;
  const terminal = openWindow(`pig --seed demo --pace 0 ${flags}`, { columns, rows });
  await terminal.waitFor(askedToRoll());
  await terminal.answer('rrs', /❯ Sam/);
  await terminal.afterSilence('rr', 'bank 7');
  expect(terminal.screen()).toMatchSnapshot();
});

test('the choice of a demo', async () => {
  const terminal = openWindow('');
  await terminal.pick('Watch a demo', 'Which game?');
  expect(terminal.screen()).toMatchInlineSnapshot(`
   Which game?
   ❯ Pig      Roll or Stand, and the first to 100 wins
     Doubles  A password, then five rounds of two dice

   ↑↓ Move  Enter Choose  Esc Back  q Exit
  `);
});

test('Pig, from a hint to the last menu', async () => {
  const flags = '--player1 Ada --opponent classic --goal 30 --pace 0';
  const terminal = openWindow(`pig -y --seed demo ${flags} --dice 6,5,2,3,1,1,6,6,6,4,4,3,6,6`);
  await terminal.waitFor(askedToRoll());
  await terminal.answer('rrs', /lost 5[^]*❯ \[ Ada: Roll/);
  await terminal.afterSilence('r', /last turn: \+22[^]*❯ \[ Ada: Roll/);
  await terminal.afterSilence('rrh', /Roll\.|Stand\./);
  expect(terminal.screen()).toMatchInlineSnapshot(`
   Pig, first to 30                                                     Seed: demo

   ❯ Ada       ▄█  ▄█    11 banked, 7 in hand                  last turn: no score
                █   █    ████████████████████▒▒▒▒▒▒▒▒▒▒▒▒······················ 30
               ▀▀▀ ▀▀▀

     Computer  ▀▀█ ▀▀█   22 banked                                  last turn: +22
     Classic   █▀▀ █▀▀   ████████████████████████████████████████·············· 30
               ▀▀▀ ▀▀▀
   ╭── Ada rolled a 3 ───────────────────────────────────────────────────────────╮
   │    ╭────────────╮                                                           │
   │    │         ██ │    ╭─────╮                                        ██████  │
   │    │            │    │ ● ● │                                            ██  │
   │    │     ██     │    │     │                                            ██  │
   │    │            │    │ ● ● │                                            ██  │
   │    │ ██         │    ╰─────╯                                            ██  │
   │    ╰────────────╯                                                7 in hand  │
   │                      4 + 3                                  12 more to win  │
   ╰─────────────────────────────────────────────────────────────────────────────╯
   Roll. Classic may win next turn, so roll until you can win.
   Following the hints, you beat Classic 72% of the time.
   ❯ [ Ada: Roll ]  [ Stand, bank 7 ]

   r Roll  s Stand  h Hint  n New Game  p Players  Esc Menu  ? Rules  q Exit
  `);
  await terminal.answer('?', 'How to play Pig');
  expect(terminal.screen()).toMatchInlineSnapshot(`
   How to play Pig
   Roll as often as you dare. The first to bank 30 wins.

   ╭── What a turn can bring ────────────────────────────────────────────────────╮
   │                                                                             │
   │   Each roll goes into your hand. Stand, and you bank it for good.           │
   │                                                                             │
   │   ╭─────╮  ╭─────╮  ╭─────╮                                                 │
   │   │  4  │  │  6  │  │  5  │  [Stand]  You bank 15.                          │
   │   ╰─────╯  ╰─────╯  ╰─────╯                                                 │
   │                                                                             │
   │                                                                             │
   │   Roll a 1, and your hand is lost. What you have banked is safe.            │
   │                                                                             │
   │   ╭─────╮  ╭─────╮  ╭─────╮  ╭─────╮                                        │
   │   │  4  │  │  6  │  │  5  │  │  1  │  You bank nothing.                     │
   │   ╰─────╯  ╰─────╯  ╰─────╯  ╰─────╯                                        │
   │                                                                             │
   ╰─────────────────────────────────────────────────────────────────────────────╯

   When you stand or lose your hand, the die goes to the next player.


   ← → Rules or keys  Esc Back  q Exit
  `);
  await terminal.answer('?', 'Ada: Roll');
  await terminal.answer('p', 'Set player 1 name');
  expect(terminal.screen().split(/(?=What would|Leave this)/)[1]).toMatchInlineSnapshot(`
   What would you like to change?
   ❯ Set player 1 name      Ada: play goes on
     Set player 2 name      Computer: play goes on
     Set number of players  Starts afresh
     Somebody joins         Play goes on
     Change the table       Starts afresh
     Back
  `);
  await terminal.pick('Back', 'Stand, bank');
  await terminal.answer('n', 'Leave this game');
  expect(terminal.screen().split(/(?=What would|Leave this)/)[1]).toMatchInlineSnapshot(`
   Leave this game and start a new one? (y/n)
   ❯ No
     Yes
  `);
  await terminal.answer('n', 'Stand, bank');
  await terminal.answer('rr', 'Stand and win');
  await terminal.answer('s', 'What next?');
  expect(terminal.screen()).toMatchInlineSnapshot(`
   Pig, first to 30                                                     Seed: demo
     Ada                30     ██████████████████████████  last turn: 4 3 6 6, +19
     Computer (Classic) 22     ███████████████████·······  last turn: +22

   ╭── Ada wins ─────────────────────────────────────────────────────────────────╮
   │            ·            +       *          *        *     ·                 │
   │        ██    ████      ██        ██      ██  ██████  ██    ██    ████       │
   │      ██  ██  ██  ██  ██  ██      ██      ██    ██    ████  ██  ██           │
   │      ██████  ██  ██  ██████      ██  ██  ██    ██    ██  ████    ██         │
   │      ██  ██  ██  ██  ██  ██      ██  ██  ██    ██    ██    ██      ██       │
   │      ██  ██  ████    ██  ██   *    ██  ██    ██████  ██    ██  ████   ·     │
   │   *           *                                ·   +        +    +          │
   │     *               Game over: Ada wins with 30 points.   +     *    *      │
   │             Best turn: Computer, 22.  Worst bust: Computer, 5.   ·          │
   │             ·   *        Ada came from 11 behind.                           │
   ╰─────────────────────────────────────────────────────────────────────────────╯

   What next?
   ❯ Rematch   Computer starts game 2
     New Game  Back to 0 wins
     Review
     Players
     Main menu
     Exit
  `);
});

test("the computer's turn", async () => {
  const terminal = openWindow('pig -y --seed demo --pace 60 --hints --no-animation');
  await terminal.waitFor(askedToRoll());
  await terminal.answer('rrs', 'Finish turn');
  expect(terminal.screen()).toMatchInlineSnapshot(`
   Pig, first to 100                                                    Seed: demo

     Player 1      ▄█  █▀█   10 banked                              last turn: +10
                    █  █ █   █████············································ 100
                   ▀▀▀ ▀▀▀
   ❯ Computer          █▀█   0 banked
     Classic           █ █   ················································· 100
                       ▀▀▀
   ╭── Player 1 chose Stand ─────────────────────────────────────────────────────╮
   │    ╭────────────╮                                                           │
   │    │ ██      ██ │    ╭─────╮                                        ██████  │
   │    │            │    │ ● ● │                                        ██  ██  │
   │    │     ██     │    │  ●  │                                        ██  ██  │
   │    │            │    │ ● ● │                                        ██  ██  │
   │    │ ██      ██ │    ╰─────╯                                        ██████  │
   │    ╰────────────╯                                        Player 1 banks 10  │
   │                      5 + 5                                      and has 10  │
   ╰─────────────────────────────────────────────────────────────────────────────╯
   It is Classic's turn.
   Following the hints, you beat Classic 61% of the time.

     [ Computer: Roll ]  ( Stand )

   f Finish turn  h Hint  n New Game  p Players  Esc Menu  ? Rules  q Exit
  `);
});

test('Doubles, from the login to a hint', async () => {
  const flags = '--player1 Ada --player2 Bob --hints --pace 0 --dice 3,3,1,2,6,6';
  const terminal = openWindow(`doubles -y --seed demo ${flags}`, { rows: 30 });
  await terminal.waitFor('position 2:');
  await terminal.answer('1\rD\re', 'position 6: *');
  expect(terminal.screen()).toMatchInlineSnapshot(`
   Doubles: the login                                                   Seed: demo

   Log in to play. Type exit to leave; ? shows the password.

   ╭── Character 3 of 3 ─────────────────────────────────────────────────────────╮
   │                                                                             │
   │                                                                             │
   │   ╭───╮ ╭───╮ ╭───╮ ╭───╮ ╭───╮ ╭───╮ ╭───╮ ╭───╮ ╭───╮ ╭───╮ ╭───╮ ╭───╮   │
   │   │   │ │ * │ │ * │ │   │ │   │ │ ? │ │   │ │   │ │   │ │   │ │   │ │   │   │
   │   ╰───╯ ╰───╯ ╰───╯ ╰───╯ ╰───╯ ╰───╯ ╰───╯ ╰───╯ ╰───╯ ╰───╯ ╰───╯ ╰───╯   │
   │     1     2     3     4     5    ^6     7     8     9    10    11    12     │
   │                                                                             │
   │                                                                             │
   ╰─────────────────────────────────────────────────────────────────────────────╯


   ❯ Type the character in position 6: *
  `);
  await terminal.answer(key.enter, askedToRoll('Ada'));
  await terminal.answer('r', askedToRoll('Bob'));
  await terminal.afterSilence('r', askedToRoll('Ada'));
  await terminal.afterSilence('r', askedToRoll('Bob'));
  expect(terminal.screen()).toMatchInlineSnapshot(`
   Doubles, round 2 of 5                                                Seed: demo

                 Round 1    Round 2    Round 3    Round 4    Round 5         Total
     Ada         [3] [3]    [6] [6]    stopped                         █ █ █▀█ █▀█
               +100 → 100 +300 → 400                                   ▀▀█ █ █ █ █
                                                                         ▀ ▀▀▀ ▀▀▀
   ❯ Bob         [1] [2]      · ·        · ·        · ·        · ·             ▀▀█
                 +3 → 3                                                        ▀▀█
                                                                               ▀▀▀

   ╭── Lucky! Ada rolled 6 and 6 ────────────────────────────────────────────────╮
   │  ╭────────────╮  ╭────────────╮   *   *   +   ·      *    ·   ·     +   +   │
   │  │ ██      ██ │  │ ██      ██ │          ██████  ██████  ██████   1 1  +75  │
   │  │            │  │            │    ██    ·   ██  ██  ██  ██  ██   2 2  -50  │
   │  │ ██      ██ │  │ ██      ██ │  ██████  ██████  ██  ██  ██  ██   3 3 +100  │
   │  │            │  │            │    ██        ██  ██  ██  ██  ██   4 4  -75  │
   │  │ ██      ██ │  │ ██      ██ │          ██████  ██████  ██████   5 5 to 0  │
   │  ╰────────────╯  ╰────────────╯     ·    Ada scores 300     +    [6 6 +300] │
   │    ·   *     ·      ·      ·   +      *    and has 400         ·     *      │
   ╰─────────────────────────────────────────────────────────────────────────────╯

   Ada has reached 300, and needs no more throws. Ada leads by 397.
   Chance of winning: Ada 99.6%, Bob 0.4%, with <0.1% for a draw.

   ❯ [ Bob: Roll ]

   r Roll  h Hint  n New Game  p Players  Esc Menu  ? Rules  q Exit
  `);
});

test('a replay, paused', async () => {
  const terminal = openWindow(['replay', fixture('pig-finished'), '--pace', '60']);
  await terminal.waitFor('Space Pause');
  await terminal.answer(key.right.repeat(2), '10 in hand');
  expect(terminal.screen()).toMatchInlineSnapshot(`
   Pig, first to 50                                                     Seed: demo

   ❯ Ada           █▀█   0 banked, 10 in hand
                   █ █   ▒▒▒▒▒▒▒▒▒▒▒··········································· 50
                   ▀▀▀

     Computer      █▀█   0 banked
     Racer         █ █   ······················································ 50
                   ▀▀▀
   ╭── Ada rolled a 5 ───────────────────────────────────────────────────────────╮
   │    ╭────────────╮                                                           │
   │    │ ██      ██ │    ╭─────╮                                  ██    ██████  │
   │    │            │    │ ● ● │                                ████    ██  ██  │
   │    │     ██     │    │  ●  │                                  ██    ██  ██  │
   │    │            │    │ ● ● │                                  ██    ██  ██  │
   │    │ ██      ██ │    ╰─────╯                                ██████  ██████  │
   │    ╰────────────╯                                               10 in hand  │
   │                      5 + 5                                  40 more to win  │
   ╰─────────────────────────────────────────────────────────────────────────────╯


     [ Ada: Roll ]  [ Stand, bank 10 ]

   Space Go on  ← Back  → Step  f Finish  ? Rules  q Exit
  `);
});

test('the menus of --plain', async () => {
  const terminal = openTerminal('--plain --seed demo', { columns: 100, rows: 40 });
  for (const question of ['Enter for Pig.', 'Enter for Start.']) {
    await terminal.waitFor(question);
    terminal.press(key.enter);
  }
  await terminal.waitFor('Type roll.');
  expect(terminal.screen()).toMatchInlineSnapshot(`
   What would you like to do?
   1. Pig. Roll or Stand, and the first to 100 wins.
   2. Doubles. A password, then five rounds of two dice.
   3. Practice.
   4. History.
   5. Statistics.
   6. Rules.
   7. Watch a demo.
   8. Exit.
   Type a number, or press Enter for Pig.

   Pig
   1. Start.
   2. Players. Player 1, Computer.
   3. Opponent. Classic.
   4. First turn. Player 1.
   5. Goal. 100.
   6. Game. One die.
   7. Head starts. None.
   8. Series. One game, and rematches for as long as you like.
   9. Hints. Off.
   10. Speed. Normal.
   11. Defaults. Put the plain game back.
   12. Back.
   Type a number, or press Enter for Start.

   Pig, first to 100: Player 1 against Computer.
   Seed: demo
   Type help for the rules, or exit to leave.
   It is Player 1's turn, with 0 banked. Computer has 0. Type roll.
  `);
});
