// The board at rest. Without colour it reads as text, and palette.test.ts has its colours.
import { doubles } from '../../../src/games/doubles/index.js';
import { pig } from '../../../src/games/pig/index.js';
import { viewOf } from '../../../src/games/views.js';
import { drawBoard } from '../../../src/terminal/board/game-board.js';
import { people, playDoubles, playPig } from '../../helpers/games.js';
import { textOf } from '../../helpers/picture.js';

const board = (snapshot, columns = 79, rows = 21, extras) =>
  textOf(drawBoard({ snapshot, view: viewOf(snapshot.setup.game) }, { columns, rows }, extras));

test('Pig keeps banked points apart from points in hand', () => {
  expect(board(playPig(pig, '6 6 6 6 s 3 1 4 5 3'))).toMatchInlineSnapshot(`
   Pig, first to 100                                                    Seed: demo

   ❯ Ada         ▀▀█ █ █   24 banked, 12 in hand                    last turn: +24
                 █▀▀ ▀▀█   ████████████▒▒▒▒▒▒································· 100
                 ▀▀▀   ▀

     Bob             █▀█   0 banked                              last turn: lost 3
                     █ █   ··················································· 100
                     ▀▀▀
   ╭── Ada rolled a 3 ───────────────────────────────────────────────────────────╮
   │    ╭────────────╮                                                           │
   │    │         ██ │    ╭─────╮ ╭─────╮                          ██    ██████  │
   │    │            │    │ ● ● │ │ ● ● │                        ████        ██  │
   │    │     ██     │    │     │ │  ●  │                          ██    ██████  │
   │    │            │    │ ● ● │ │ ● ● │                          ██    ██      │
   │    │ ██         │    ╰─────╯ ╰─────╯                        ██████  ██████  │
   │    ╰────────────╯                                               12 in hand  │
   │                      4 + 5 + 3                              64 more to win  │
   ╰─────────────────────────────────────────────────────────────────────────────╯
  `);
});

test('Doubles has a scorecard, says who stopped, and lights the double that was thrown', () => {
  expect(board(playDoubles(doubles, '34 66 11 22'))).toMatchInlineSnapshot(`
   Doubles, round 4 of 5                                                Seed: demo

                 Round 1    Round 2    Round 3    Round 4    Round 5         Total
   ❯ Ada         [3] [4]    [1] [1]    [2] [2]      · ·        · ·         ▀▀█ ▀▀█
                 +7 → 7    +75 → 82   -50 → 32                             ▀▀█ █▀▀
                                                                           ▀▀▀ ▀▀▀
     Bob         [6] [6]    stopped                                    ▀▀█ █▀█ █▀█
               +300 → 300                                              ▀▀█ █ █ █ █
                                                                       ▀▀▀ ▀▀▀ ▀▀▀
   ╭── Oops! Ada rolled 2 and 2 ─────────────────────────────────────────────────╮
   │  ╭────────────╮  ╭────────────╮                                             │
   │  │         ██ │  │         ██ │              ██████  ██████       1 1  +75  │
   │  │            │  │            │              ██      ██  ██      [2 2  -50] │
   │  │            │  │            │      ██████  ██████  ██  ██       3 3 +100  │
   │  │            │  │            │                  ██  ██  ██       4 4  -75  │
   │  │ ██         │  │ ██         │              ██████  ██████       5 5 to 0  │
   │  ╰────────────╯  ╰────────────╯           Ada loses 50            6 6 +300  │
   │                                            and has 32                       │
   ╰─────────────────────────────────────────────────────────────────────────────╯
   End of round 3. Bob leads by 268.
  `);
});

const inSeries = {
  players: people.slice(0, 2).map((player, seat) => ({ ...player, wins: 2 - seat })),
  wins: 3,
  series: { seed: 'demo', game: 4 },
};

test.each([
  ['before the first throw', playPig(pig, '')],
  ['a bust', playPig(pig, '6 s 4 2 6 1')],
  ['after Stand', playPig(pig, '4 2 6 s')],
  ['a turn of twenty throws to 1000', playPig(pig, '2 3 4 5 6 '.repeat(4), { goal: 1000 })],
  ['two dice', playPig(pig, '23 44 56', { variant: 'big' })],
  ['six seats', playPig(pig, '6 6 s 1 4 s 5 1 3 2', { seats: 6 })],
  ['a series', playPig(pig, '6 s 3', inSeries)],
])('Pig: %s', (_, snapshot) => {
  expect(board(snapshot)).toMatchSnapshot();
});

test.each([
  ['the end of a round', '11 12 56 13', 79, 21],
  ['before a last throw', '11 12 56 13 44 23 12 12 16', 79, 21],
  ['the start of the tiebreaker', '66 66', 79, 21],
  ['the tiebreaker', '66 66 12 45 34', 79, 21],
  ['the tiebreaker in a small window', '66 66 12 45 34', 59, 18],
  ['the tiebreaker in the smallest window', '66 66', 29, 8],
])('Doubles: %s', (_, script, columns, rows) => {
  expect(board(playDoubles(doubles, script), columns, rows)).toMatchSnapshot();
});

test('the smallest window gets lines of text', () => {
  expect(board(playPig(pig, '6 6 6 6 s 3 1 4 5 3'), 29, 8)).toMatchInlineSnapshot(`
   Pig, first to 100  Seed: demo
   ❯ Ada  24 +12 ████▒··········
     Bob   0     ···············
    Ada rolled a 3
  `);
});

test('a long name is cut between two characters, with an ellipsis', () => {
  const players = ['x'.repeat(40), '𠮷田'.repeat(20)].map((name) => ({ name, strategy: null }));
  expect(board(playPig(pig, '', { players }))).toMatch(/^❯ x+… [^]*^ {2}(𠮷田)+𠮷?… /mu);
});

test('a message and a hint have their room, so the felt stays where it is', () => {
  const snapshot = playPig(pig, '4 5');
  const extras = { messages: ['Saved elsewhere.'], notes: ['Roll.'] };
  expect(board(snapshot, 79, 21, extras)).toBe(`${board(snapshot)}\nSaved elsewhere.\nRoll.`);
});

const defaultNames = ['Player 1', 'Player 2'].map((name) => ({ name, strategy: null }));

test.each([
  ['Pig', playPig(pig, '6 6 s', { goal: 20, players: defaultNames }), /Player 1 {2}12/],
  ['Doubles', playDoubles(doubles, '11', { players: defaultNames }), /Player 1 {2}75/],
])(
  'in the smallest %s, a name such as Player 1 stands apart from its score',
  (_, snapshot, line) => {
    const view = viewOf(snapshot.setup.game);
    expect(textOf(drawBoard({ snapshot, view }, { columns: 29, rows: 7 }))).toMatch(line);
  },
);
