// The table in 256 colours. helpers/picture.ts says how to read the pictures.
import { range, sum } from '../../../src/common/index.js';
import { faces, snapshotsOf } from '../../../src/engine/index.js';
import { doubles } from '../../../src/games/doubles/index.js';
import { pig } from '../../../src/games/pig/index.js';
import { viewOf } from '../../../src/games/views.js';
import {
  colourOf,
  dieSizes,
  drawDie,
  faceBefore,
  Grid,
  palette,
  runsOf,
  seatColour,
} from '../../../src/render/index.js';
import { drawBoard } from '../../../src/terminal/board/game-board.js';
import { drawGameOver } from '../../../src/terminal/board/game-over-board.js';
import { drawLogin } from '../../../src/terminal/board/login-board.js';
import { mainMenuLogo } from '../../../src/terminal/board/menu-logo.js';
import { hexOf } from '../../../src/terminal/film/svg-style.js';
import { playDoubles, playPig } from '../../helpers/games.js';
import { inColour, pictureOf, textOf } from '../../helpers/picture.js';

inColour();

const size = { columns: 79, rows: 21 };
const sceneOf = (snapshot) => ({ snapshot, view: viewOf(snapshot.setup.game) });
const tiles = { characters: [...'  *         '], wanted: [2, 5, 9], asked: 5 };
const login = { game: doubles, seed: 'demo', introduction: 'Log in to play.', tiles };

const screens = [
  ['Pig in a turn', () => drawBoard(sceneOf(playPig(pig, '6 6 s 3 1 4 2 6 5')), size)],
  ['Pig after a bust', () => drawBoard(sceneOf(playPig(pig, '6 s 4 2 6 5 1')), size)],
  ['Doubles after a loss', () => drawBoard(sceneOf(playDoubles(doubles, '11 12 56 13 44')), size)],
  ['a win', () => drawGameOver(sceneOf(playPig(pig, '3 1 6 6 s', { goal: 10 })), size)],
  ['the login', () => drawLogin(login, size, [])],
  ['the main menu', () => mainMenuLogo({ ...size, rows: 11 }, [])],
];

test.each(screens)('%s', (_, draw) => {
  expect(pictureOf(draw())).toMatchSnapshot();
});

test.each([
  ['Pig', playPig(pig, '6 6 s 3 1 4 2 6 5')],
  ['Big Pig', playPig(pig, '66 66 66 66 66', { variant: 'big' })],
  ['Doubles', playDoubles(doubles, '11 12 66')],
])(
  'in %s at rest, nothing on a large felt depends on how the font draws a block',
  (_, snapshot) => {
    for (const window of [size, { columns: 119, rows: 37 }]) {
      const onFelt = drawBoard(sceneOf(snapshot), window)
        .map(runsOf)
        .filter(([first]) => first?.background === palette.rail)
        .slice(1, -1);
      expect(onFelt.length).toBeGreaterThanOrEqual(8);
      expect(textOf(onFelt)).not.toMatch(/[▀▄█]/);
    }
  },
);

test('a gap that a font leaves in a small letter shows the felt, and no stray line of the letter', () => {
  const halfBlocks = mainMenuLogo({ ...size, rows: 11 }, [])
    .flatMap(runsOf)
    .filter(({ text }) => /[▀▄]/.test(text));
  expect(new Set(halfBlocks.map(({ background }) => background))).toEqual(new Set([palette.felt]));
});

test('the earlier dice of a large window keep their pips clear of their edges', () => {
  const grid = Grid.blank(dieSizes.medium.columns, dieSizes.medium.rows);
  drawDie(grid, 0, 0, dieSizes.medium, { face: 4 });
  expect(pictureOf(grid.lines())).toMatchInlineSnapshot(`
   ███████████
   ███████████
   ██●█████●██
   ██@█████@██
   ███████████
   ███████████
   ██●█████●██
   ██@█████@██
   ███████████
   ███████████
  `);
});

test('a die tips over an edge, and shows two sides as it does', () => {
  const grid = Grid.blank(96, 7);
  [1, 0.7, 0.38, 0].forEach((quarterTurns, at) =>
    drawDie(grid, 24 * at, 0, dieSizes.large, {
      face: 5,
      rolling: { quarterTurns, orientation: 1 },
    }),
  );
  expect(pictureOf(grid.lines())).toMatchSnapshot();
});

test('a die rolls through faces that are neighbours, whichever way round it is', () => {
  for (const face of faces)
    for (const orientation of range(4)) {
      const shown = range(4).map((quarterTurns) => faceBefore(face, quarterTurns, orientation));
      expect([shown[0], shown[0] + shown[2], shown[1] + shown[3]]).toEqual([face, 7, 7]);
      expect(new Set(shown).size).toBe(4);
    }
});

test.each([
  [16, '#000000'],
  [22, '#005f00'],
  [231, '#ffffff'],
  [232, '#080808'],
  [255, '#eeeeee'],
])('colour %i is %s', (code, hex) => expect(hexOf(code)).toBe(hex));

/** The red, green and blue of a colour, as shares of light from 0 to 1. */
const lightOf = ({ code }) =>
  [...Buffer.from(hexOf(code).slice(1), 'hex')]
    .map((level) => level / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));

const weighted = (weights, values) => sum(weights.map((weight, at) => weight * values[at]));
const luminance = [0.2126, 0.7152, 0.0722];

/** As WCAG 2 defines it. */
function contrast(...colours) {
  const [darker, lighter] = colours
    .map((colour) => weighted(luminance, lightOf(colour)) + 0.05)
    .sort((a, b) => a - b);
  return lighter / darker;
}

/** CIELAB, in which a distance of about 2 can just be seen. */
function labOf(light) {
  const [x, y, z] = [[0.4339, 0.3762, 0.1899], luminance, [0.0178, 0.1095, 0.8727]].map((row) =>
    Math.cbrt(weighted(row, light)),
  );
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

// The matrices are those of Machado, Oliveira and Fernandes (2009), at full severity.
test.each([
  [
    'protanopia',
    [
      [0.152, 1.053, -0.205],
      [0.115, 0.786, 0.099],
      [-0.004, -0.048, 1.052],
    ],
  ],
  [
    'deuteranopia',
    [
      [0.367, 0.861, -0.228],
      [0.28, 0.673, 0.047],
      [-0.012, 0.043, 0.969],
    ],
  ],
])('with %s, the first three seats still differ plainly', (_, matrix) => {
  const seen = [0, 1, 2].map((seat) =>
    labOf(matrix.map((row) => Math.max(0, weighted(row, lightOf(seatColour(seat)))))),
  );
  const distances = seen.map((one, at) =>
    Math.hypot(...one.map((value, axis) => value - seen.at(at - 1)[axis])),
  );
  expect(Math.min(...distances)).toBeGreaterThan(30);
});

test('all text that has a background has an ink of its own, with a contrast of 4.5 or more', () => {
  const games = [
    playPig(pig, '2 s 3 s 4 s 5 s 6 s 2 3 1', { seats: 6 }),
    playDoubles(doubles, '55 33 12 44 66'),
  ];
  const boards = games.flatMap(snapshotsOf).map((snapshot) => drawBoard(sceneOf(snapshot), size));
  const texts = [...boards, ...screens.map(([, draw]) => draw())]
    .flat()
    .flatMap(runsOf)
    .filter(({ text, background }) => background && /[^ ▀▄]/.test(text));
  expect(texts.length).toBeGreaterThan(100);
  const isFaint = (run) => run.faint || !(contrast(colourOf(run) ?? {}, run.background) >= 4.5);
  expect(texts.filter(isFaint)).toEqual([]);
});
