// The last screen of a game, with the menu under it.
import { doubles } from '../../../src/games/doubles/index.js';
import { pig } from '../../../src/games/pig/index.js';
import { viewOf } from '../../../src/games/views.js';
import { drawGameOver } from '../../../src/terminal/board/game-over-board.js';
import { boardWith } from '../../helpers/board.js';
import { people, playDoubles, playPig, setupOf } from '../../helpers/games.js';
import { textOf } from '../../helpers/picture.js';

const named = (name) => [{ name, strategy: null }, people[1]];

test('at 80 by 24 the banner, the whole scorecard of a tiebreaker and the menu stand together', async () => {
  const board = await boardWith(setupOf(doubles, { seed: 'class-69' }));
  await board.press('c\rm\r1\r');
  for (let throws = 0; throws < 14; throws++) await board.press('r', 200);
  expect(await board.screen()).toMatchSnapshot();
});

test('in any window, both deciding totals are shown', () => {
  const snapshot = playDoubles(doubles, '66 66 65 12 65 14', { players: named('語'.repeat(40)) });
  for (let columns = 29; columns < 120; columns += 5)
    for (let rows = 4; rows < 24; rows++) {
      const lines = drawGameOver({ snapshot, view: viewOf(doubles) }, { columns, rows });
      expect(lines.length).toBeLessThanOrEqual(rows);
      expect(textOf(lines)).toMatch(/語[^]* 22\b[^]*Bob[^]* 8\b/);
    }
});

test.each(['Zoë', 'Great-Aunt Wilhelmina of Orange'])(
  '%s cannot be written in large letters, and is named on the rail',
  (name) => {
    const snapshot = playDoubles(doubles, '66 22', { players: named(name) });
    const lines = drawGameOver({ snapshot, view: viewOf(doubles) }, { columns: 79, rows: 18 });
    expect(textOf(lines)).toContain(`╭── ${name} wins ─`);
  },
);

test('at 80 by 24 the default names keep their WINS, and the winning turn can be read', async () => {
  const players = ['Player 1', 'Computer'].map((name) => ({ name, strategy: null }));
  const board = await boardWith(setupOf(pig, { goal: 12, players, dice: [3, 1, 6, 2, 5] }));
  for (const key of 'rrrrrs') await board.press(key, 200);
  expect(await board.screen()).toMatchSnapshot();
});

test.each([
  [2, 'Next game'],
  [1, 'Rematch'],
  [undefined, 'Rematch'],
])('with %s wins to play for, the menu after one game opens on %s', async (wins, label) => {
  const board = await boardWith({ ...setupOf(pig, { goal: 5 }), wins });
  await board.press('rs');
  expect(await board.screen()).toContain(`What next?\n❯ ${label} `);
});

test('a series ends with a cup in any window that has a felt, and a single game never does', () => {
  const series = { wins: 1, series: { seed: 'demo', game: 1 } };
  const endOf = (options, size) => {
    const snapshot = playPig(pig, '6 s', { goal: 5, ...options });
    return textOf(drawGameOver({ snapshot, view: viewOf(pig) }, size));
  };
  expect(endOf(series, { columns: 79, rows: 16 })).toMatchSnapshot();
  expect(endOf(series, { columns: 49, rows: 9 })).toMatch(
    /wins the series, 1 to 0[^]*▀███▀ +Game over/,
  );
  expect(endOf({}, { columns: 49, rows: 9 })).not.toMatch(/series|▀███▀/);
});

test('the banner has both names of a computer that has a title', () => {
  const players = [people[0], { name: 'Computer', strategy: 'classic' }];
  const snapshot = playPig(pig, '1 6 s', { goal: 5, players });
  const lines = drawGameOver({ snapshot, view: viewOf(pig) }, { columns: 79, rows: 16 });
  expect(textOf(lines)).toContain('╭── Computer (Classic) wins ─');
});
