import { doubles } from '../../../src/games/doubles/index.js';
import { pig } from '../../../src/games/pig/index.js';
import { drawBoard } from '../../../src/terminal/board/drawing.js';
import { playDoubles, playPig } from '../../helpers/games.js';

const views = { pig: await pig.loadView(), doubles: await doubles.loadView() };
const board = (snapshot, columns = 79, rows = 22) =>
  `\n${drawBoard({ snapshot, view: views[snapshot.setup.game.name] }, [], { columns, rows }).join('\n').trimEnd()}`;

test('Pig keeps banked points apart from points in hand', () => {
  expect(board(playPig(pig, '6 6 6 6 s 3 1 4 5 3'))).toBe(`
Pig, first to 100                                                  Seed: demo
╭─ ❯ Ada ────────────────────────────╮ ╭─ Bob ──────────────────────────────╮
│ Banked    24             ╭───────╮ │ │ Banked     0           ╭───────╮   │
│ In hand   12             │ ●     │ │ │ In hand    0           │       │   │
│ 4 5 3                    │   ●   │ │ │ 3 1                    │   ●   │   │
│                          │     ● │ │ │ Bust, lost 3           │       │   │
│                          ╰───────╯ │ │                        ╰───────╯   │
│ ████████▒▒▒▒░░░░░░░░░░░░░░░░░░░░░░ │ │ ░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░ │
╰────────────────────────────────────╯ ╰────────────────────────────────────╯
Ada rolls a 3 and has 12 in hand.`);
});

test('Doubles has a scorecard, says who stopped, and ends in a message box', () => {
  expect(board(playDoubles(doubles, '34 66 11 22 55 12'))).toBe(`
Doubles, five rounds                                               Seed: demo
╭─ Ada ──────────────────────────────╮ ╭─ Bob ──────────────────────────────╮
│ Total       3  ╭───────╮ ╭───────╮ │ │ Total     300  ╭───────╮ ╭───────╮ │
│                │       │ │ ●     │ │ │ Stopped        │ ●   ● │ │ ●   ● │ │
│                │   ●   │ │       │ │ │ at 300+        │ ●   ● │ │ ●   ● │ │
│                │       │ │     ● │ │ │                │ ●   ● │ │ ●   ● │ │
│                ╰───────╯ ╰───────╯ │ │                ╰───────╯ ╰───────╯ │
│ Round Dice Points  Total           │ │ Round Dice Points  Total           │
│ 1     3 4      +7      7           │ │ 1     6 6    +300    300           │
│ 2     1 1     +75     82           │ │ 2                                  │
│ 3     2 2     -50     32           │ │ 3                                  │
│ 4     5 5     -32      0           │ │ 4                                  │
│ 5     1 2      +3      3           │ │ 5                                  │
│ █░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░ │ │ ██████████████████████████████████ │
╰────────────────────────────────────╯ ╰────────────────────────────────────╯
╭───────────────────────────────────────────────────────────────────────────╮
│                   Game over: Bob wins with 300 points.                    │
╰───────────────────────────────────────────────────────────────────────────╯`);
});

test('a small window gets a line for each player', () => {
  expect(board(playPig(pig, '6 6 6 6 s 3 1 4 5 3'), 29, 8)).toBe(`
Pig, first to 100  Seed: demo
❯ Ada 24 +12 in hand
  Bob 0
Ada rolls a 3 and has 12 in
hand.`);
});

test('two equal rolls in a row put the die in two places', () => {
  const dieColumn = (script) => board(playPig(pig, script)).split('\n')[3].indexOf('╭');
  expect(dieColumn('4 4')).not.toBe(dieColumn('4'));
});

test('a long name is cut with an ellipsis', () => {
  const players = [
    { name: 'x'.repeat(40), strategy: null },
    { name: '語'.repeat(40), strategy: null },
  ];
  expect(board(playPig(pig, '', { players })).split('\n')[2]).toMatch(/^╭─ ❯ x+… ─+╮ ╭─ 語+… ─+╮$/);
});
