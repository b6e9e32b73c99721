import { range } from '../../../src/common/index.js';
import { doubles } from '../../../src/games/doubles/index.js';
import { pig } from '../../../src/games/pig/index.js';
import { viewOf } from '../../../src/games/views.js';
import { shortName, width } from '../../../src/render/index.js';
import { drawBoard } from '../../../src/terminal/board/game-board.js';
import { plainText } from '../../../src/view/index.js';
import { playDoubles, playPig } from '../../helpers/games.js';
import { inColour } from '../../helpers/picture.js';

inColour();

const playersCalled = (names, wins = 0) => names.map((name) => ({ name, strategy: null, wins }));
const shortNames = (names, columns) =>
  names.map((_, seat) => shortName(playersCalled(names), seat, columns));

test.each([
  [['Christopher', 'Alexandria'], 7, ['Christ…', 'Alexan…']],
  [['Christopher', 'Christina'], 7, ['Chr…her', 'Chr…ina']],
  [['Christopher', 'Christina'], 9, ['Christop…', 'Christina']],
  [['Player 1', 'Player 2'], 5, ['Pl… 1', 'Pl… 2']],
  [['Grandma A. Smith', 'Grandma B. Smith'], 6, ['Gran…1', 'Gran…2']],
])('%j in %i columns are %j', (names, columns, expected) => {
  expect(shortNames(names, columns)).toEqual(expected);
});

test('at every width, names that are much alike fit and differ', () => {
  const names = [
    'Christopher',
    'Christina',
    'Christophe',
    'Christoffer',
    '佐々木一郎',
    '佐々木二郎',
  ];
  for (const columns of range(12).slice(2)) {
    const shortened = shortNames(names, columns);
    expect(new Set(shortened).size).toBe(names.length);
    expect(Math.max(...shortened.map(width))).toBeLessThanOrEqual(columns);
  }
});

/** The names beside the scores, with any marks for wins. */
function namesOn(snapshot, columns, rows) {
  const lines = drawBoard({ snapshot, view: viewOf(snapshot.setup.game) }, { columns, rows });
  return lines.flatMap((line) =>
    line
      .filter(({ bold, text }) => bold && /^[❯ ] \p{L}/u.test(text))
      .map((run) => plainText([run]).slice(2).trim()),
  );
}

test.each([
  ['Ada, Bo', 'Ada ★★★, Bo ★★★'],
  ['Roberta, Bo', 'Roberta ★3, Bo ★3'],
  ['Player 1, Bo', 'Player 1, Bo'],
  ['Christopher, Christina', 'Christoph…, Christina'],
])('in Doubles at 80 by 24 with three wins each, %s are shown as %s', (names, expected) => {
  const options = { players: playersCalled(names.split(', '), 3), series: { game: 7 } };
  expect(namesOn(playDoubles(doubles, '12', options), 79, 21).join(', ')).toBe(expected);
});

test('lanes in a narrow window tell two seats apart', () => {
  const players = playersCalled(['Grandmother Smith', 'Grandmother Jones']);
  expect(namesOn(playPig(pig, '5', { players }), 29, 8)).toEqual(['Grand…Smith', 'Grand…Jones']);
});
