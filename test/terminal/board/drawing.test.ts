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
      │ Banked 24                12 in hand │ │ Banked 0                     lost 3 │
      │ ████████▒▒▒▒▒░░░░░░░░░░░░░░░░░░░░░░ │ │ ░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░ │
      ╰─────────────────────────────────────╯ ╰─────────────────────────────────────╯
      ╭─ Recent turns ──────────────────────────────────────────────────────────────╮
      │ Ada  rolled 6 6 6 6, stood: +24 = 24                                        │
      │ Bob  rolled 3 1, lost 3                                                     │
      │                                                                             │
      │                                                                             │
      │                                                                             │
      ╰─────────────────────────────────────────────────────────────────────────────╯
      ━ ❯ Ada's turn: 12 in hand ━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━

        ╭───────╮     ██    ██████
        │ ●     │   ████        ██           Rolled 4 5 3
        │   ●   │     ██    ██████
        │     ● │     ██    ██               64 more to win
        ╰───────╯   ██████  ██████

      Ada rolls a 3 and has 12 in hand.
    `);
});

test('Doubles has a scorecard, says who stopped, and shows the table of doubles', () => {
  expect(board(playDoubles(doubles, '34 66 11 22'))).toMatchInlineSnapshot(`

         Doubles, five rounds                                                 Seed: demo
         ╭─ ❯ Ada ─────────────────────────────╮ ╭─ Bob ───────────────────────────────╮
         │ Total 32                            │ │ Total 300           stopped at 300+ │
         │ ████░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░ │ │ ███████████████████████████████████ │
         │ Round Dice Points  Total            │ │ Round Dice Points  Total            │
         │ 1     3 4      +7      7            │ │ 1     6 6    +300    300            │
         │ 2     1 1     +75     82            │ │ 2                                   │
         │ 3     2 2     -50     32            │ │ 3                                   │
         │ 4                                   │ │ 4                                   │
         │ 5                                   │ │ 5                                   │
         ╰─────────────────────────────────────╯ ╰─────────────────────────────────────╯
         ━ ❯ Ada's turn: total 32 ━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━

           ╭───────╮ ╭───────╮   ██████  ██████           Doubles score
           │ ●     │ │ ●     │       ██      ██           1 1   +75    2 2   -50
           │       │ │       │   ██████  ██████           3 3  +100    4 4   -75
           │     ● │ │     ● │       ██  ██               6 6  +300    5 5 reset
           ╰───────╯ ╰───────╯   ██████  ██████

         Penalty! Ada throws 2 and 2, loses 50 points, and has 32. After round 3: Ada
         has 32, Bob has 300.
      `);
});

test('the tiebreaker joins the scorecard', () => {
  expect(board(playDoubles(doubles, '66 66 12 45 34'))).toMatchInlineSnapshot(`

   Doubles, five rounds                                                 Seed: demo
   ╭─ Ada ───────────────────────────────╮ ╭─ ❯ Bob ─────────────────────────────╮
   │ Total 300               tiebreak 10 │ │ Total 300                tiebreak 9 │
   │ ███████████████████████████████████ │ │ ███████████████████████████████████ │
   │ Round Dice Points  Total            │ │ Round Dice Points  Total            │
   │ 1     6 6    +300    300            │ │ 1     6 6    +300    300            │
   │ 2                                   │ │ 2                                   │
   │ 3                                   │ │ 3                                   │
   │ 4                                   │ │ 4                                   │
   │ 5                                   │ │ 5                                   │
   │ Tie 1 1 2      +3      3            │ │ Tie 1 4 5      +9      9            │
   │ Tie 2 3 4      +7     10            │ │ Tie 2                               │
   ╰─────────────────────────────────────╯ ╰─────────────────────────────────────╯
   ━ ❯ Bob's turn: tiebreak 9 ━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━
     ╭───────╮ ╭───────╮   ██████                   Doubles score
     │ ●     │ │ ●   ● │   ██  ██                   1 1   +75    2 2   -50
     │   ●   │ │       │   ██████                   3 3  +100    4 4   -75
     │     ● │ │ ●   ● │       ██                   6 6  +300    5 5 reset
     ╰───────╯ ╰───────╯   ██████
   Ada throws 3 and 4 for 7 points, and has 10.
  `);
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
