// Every form of the layout is drawn, for every number of seats, at rest and in each kind of motion.
import chalk from 'chalk';
import { range } from '../../../src/common/index.js';
import { doubles } from '../../../src/games/doubles/index.js';
import { pig } from '../../../src/games/pig/index.js';
import { viewOf } from '../../../src/games/views.js';
import { feltSizes, feltWidth, width } from '../../../src/render/index.js';
import { drawBoard, layOutBoard } from '../../../src/terminal/board/game-board.js';
import { drawGameOver } from '../../../src/terminal/board/game-over-board.js';
import { timeToLand } from '../../../src/terminal/board/motion.js';
import { scoreForms } from '../../../src/terminal/board/scores.js';
import { plainText } from '../../../src/view/index.js';
import { boardWith } from '../../helpers/board.js';
import { people, playDoubles, playPig, setupOf } from '../../helpers/games.js';

afterEach(() => void (chalk.level = 0));

const sceneOf = (snapshot, hint) => ({ snapshot, view: viewOf(snapshot.setup.game), hint });
const from = (first, last) => range(last - first + 1).map((n) => first + n);
const firstOfEach = (items, keyOf) => [
  ...new Map(items.toReversed().map((item) => [keyOf(item), item])).values(),
];

/** The narrowest and lowest window for each pair of a form of the scores and a size of the felt. */
function windowForEachLayout(scene, extras) {
  const formsAt = (columns) => [
    scoreForms(scene, columns).map(({ rows }) => rows),
    feltSizes.flatMap((size) => [1, 2].map((dice) => feltWidth(size, dice) <= columns)),
  ];
  const widths = firstOfEach(from(29, 119), (columns) => formsAt(columns).join());
  const windows = widths.flatMap((columns) => from(6, 56).map((rows) => ({ columns, rows })));
  return firstOfEach(windows, (size) => {
    const { scores, felt } = layOutBoard(scene, size, extras);
    return [scores.rows, scores.showsEverything, scores.placeOf(1).row, felt?.rows].join();
  });
}

function expectToFit(lines, { columns, rows }) {
  expect(lines.length).toBeLessThanOrEqual(rows);
  expect(lines.map(plainText).filter((line) => width(line) > columns)).toEqual([]);
}

/** The last step is drawn with its dice in the air, while numbers count, in each later phase, and at rest. */
function drawInEveryLayout(snapshot, hint) {
  const [scene, before] = [sceneOf(snapshot, hint), sceneOf(snapshot.previous, hint)];
  const times = [-100, 100, 900, 1700].map((since) => timeToLand(snapshot) + since);
  const motions = times.filter((time) => time >= 0).map((time) => ({ before, time }));
  const windows = windowForEachLayout(scene, {});
  expect(windows.length).toBeGreaterThan(5);
  for (const size of windows)
    for (const motion of [...motions, undefined])
      expectToFit(drawBoard(scene, size, { motion }), size);
  return windows;
}

const inSeries = (seats) => ({
  players: people.slice(0, seats).map((player, seat) => ({ ...player, wins: seat % 3 })),
  wins: 3,
  series: { seed: 'demo', game: 9 },
});

describe.each([0, 2])('at colour level %i', (level) => {
  beforeEach(() => void (chalk.level = level));

  test.each(from(2, 6))('Pig for %i: a roll, a bust, a bank and a win', (seats) => {
    // The last seat moves, since its lane is the one that a low window squeezes.
    const options = { seats, first: seats - 1 };
    for (const script of ['6 5', '6 1']) drawInEveryLayout(playPig(pig, script, options));
    drawInEveryLayout(playPig(pig, '66 s', { ...options, variant: 'big' }));
    drawInEveryLayout(
      playPig(pig, '6 s', { ...options, ...inSeries(seats) }),
      'Roll.\nIt is even.',
    );
    const won = playPig(pig, '6 s', { ...options, goal: 6 });
    for (const size of drawInEveryLayout(won)) expectToFit(drawGameOver(sceneOf(won), size), size);
  });

  test.each(['12', '12 44', '66 66', '66 66 12 45 34'])('Doubles after %s', (script) => {
    drawInEveryLayout(playDoubles(doubles, script));
  });
});

test.each([
  [6, 80, 14],
  [3, 80, 12],
])('%i seats at %i by %i can bank', async (seats, columns, rows) => {
  const options = { columns, rows, pace: 1, animation: true };
  const board = await boardWith(setupOf(pig, { seats, dice: [6, 6] }), options);
  await board.press('r', 1000);
  await board.press('s', 70);
  expect(await board.screen()).toContain('[+6]');
  await board.pass(1000);
  expect(await board.screen()).toMatch(/Ada +6 [^]*Bob: Roll/);
});
