import { doubles } from '../../../src/games/doubles/index.js';
import { pig } from '../../../src/games/pig/index.js';
import { viewOf } from '../../../src/games/views.js';
import { drawBoard } from '../../../src/terminal/board/drawing.js';
import { playDoubles, playPig } from '../../helpers/games.js';

const views = { pig: viewOf(pig), doubles: viewOf(doubles) };
const board = (snapshot, columns = 79, rows = 22) =>
  `\n${drawBoard({ snapshot, view: views[snapshot.setup.game.name] }, [], { columns, rows }).join('\n').trimEnd()}`;

test('Pig keeps banked points apart from points in hand', () => {
  expect(board(playPig(pig, '6 6 6 6 s 3 1 4 5 3'))).toMatchInlineSnapshot(`

   Pig, first to 100                                                    Seed: demo
   ╭─ ❯ Ada ─────────────────────────────╮ ╭─ Bob ───────────────────────────────╮
   │ Banked 24                           │ │ Banked 0                            │
   │ ████████▒▒▒▒▒░░░░░░░░░░░░░░░░░░░░░░ │ │ ░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░ │
   ╰─────────────────────────────────────╯ ╰─────────────────────────────────────╯
   ╭─ Recent turns ──────────────────────────────────────────────────────────────╮
   │ Ada  rolled 6 6 6 6, stood: +24 = 24                                        │
   │ Bob  rolled 3 1, lost 3                                                     │
   │                                                                             │
   │                                                                             │
   │                                                                             │
   ╰─────────────────────────────────────────────────────────────────────────────╯
   ━━ Ada's turn ━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━

     ╭───────╮              ██    ██████
     │ ●     │            ████        ██   Rolled 4 5 3
     │   ●   │   In hand    ██    ██████
     │     ● │              ██    ██       64 more to win
     ╰───────╯            ██████  ██████
  `);
});

test('Doubles has a scorecard, says who stopped, and shows the table of doubles', () => {
  expect(board(playDoubles(doubles, '34 66 11 22'))).toMatchInlineSnapshot(`

   Doubles, round 4 of 5                                                Seed: demo
   ╭─────────────────────────────────────────────────────────────────────────────╮
   │            Round 1     Round 2     Round 3     Round 4     Round 5    Total │
   │ ❯ Ada       3 4 +7     1 1 +75     2 2 -50                               32 │
   │                 =7         =82         =32                                  │
   │   Bob     6 6 +300     stopped                                          300 │
   │               =300                                                          │
   ╰─────────────────────────────────────────────────────────────────────────────╯
   ━━ Ada loses 50, and has 32 ━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━

     ╭───────╮ ╭───────╮           ██████  ██████
     │ ●     │ │ ●     │           ██      ██  ██           ▄▀▄ ▄▀▄ █▀▄ ▄▀▀
     │       │ │       │   ██████  ██████  ██  ██           █ █ █ █ █▀   ▀▄
     │     ● │ │     ● │               ██  ██  ██            ▀   ▀  ▀   ▀▀
     ╰───────╯ ╰───────╯           ██████  ██████

   ● End of round 3. Bob leads by 268.
  `);
});

test('the tiebreaker joins the scorecard', () => {
  expect(board(playDoubles(doubles, '66 66 12 45 34'))).toMatchInlineSnapshot(`

   Doubles, tiebreaker round 2 of 2                                     Seed: demo
   ╭─────────────────────────────────────────────────────────────────────────────╮
   │                R1     R2     R3     R4     R5   Total   Tie1   Tie2   Total │
   │   Ada         6 6   stop                          300    1 2    3 4      10 │
   │              +300                                         +3     +7         │
   │              =300                                         =3    =10         │
   │ ❯ Bob         6 6   stop                          300    4 5              9 │
   │              +300                                         +9                │
   │              =300                                         =9                │
   ╰─────────────────────────────────────────────────────────────────────────────╯
   ━━ Ada scores 7, and has 10 ━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━

     ╭───────╮ ╭───────╮           ██████                   Doubles score
     │ ●     │ │ ●   ● │     ██        ██                   1 1   +75    2 2   -50
     │   ●   │ │       │   ██████      ██                   3 3  +100    4 4   -75
     │     ● │ │ ●   ● │     ██        ██                   6 6  +300    5 5 reset
     ╰───────╯ ╰───────╯               ██

   Ada leads by 1.
   Bob wins with anything but 2 2, 4 4 or 5 5.
  `);
});

test.each([
  ['the end of a round', '11 12 56 13', 79, 22],
  ['before a last throw', '11 12 56 13 44 23 12 12 16', 79, 22],
  ['the start of the tiebreaker', '66 66', 79, 22],
  ['the tiebreaker in a small window', '66 66 12 45 34', 59, 18],
  ['the tiebreaker in the smallest window', '66 66', 29, 8],
])('Doubles: %s', (_, script, columns, rows) => {
  expect(board(playDoubles(doubles, script), columns, rows)).toMatchSnapshot();
});

test('a small window gets a line for each player', () => {
  expect(board(playPig(pig, '6 6 6 6 s 3 1 4 5 3'), 29, 8)).toMatchInlineSnapshot(`

            Pig, first to 100  Seed: demo
            ❯ Ada 24 +12
              Bob 0
            Ada rolls a 3 and has 12 in
            hand.
        `);
});

test('a long name is cut with an ellipsis', () => {
  const players = [
    { name: 'x'.repeat(40), strategy: null },
    { name: '語'.repeat(40), strategy: null },
  ];
  expect(board(playPig(pig, '', { players })).split('\n')[2]).toMatch(/^╭─ ❯ x+… ─+╮ ╭─ 語+… ─+╮$/);
});
