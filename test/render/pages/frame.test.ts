// Every page is whole in every window, whether it is solid or in outlines.
import chalk from 'chalk';
import { statisticsPages } from '../../../src/cli/menu/statistics-pages.js';
import { showRules } from '../../../src/cli/menu/rules.js';
import { gatherStatistics } from '../../../src/progress/statistics.js';
import { range } from '../../../src/common/index.js';
import { doubles } from '../../../src/games/doubles/index.js';
import { pig } from '../../../src/games/pig/index.js';
import { reviewPages } from '../../../src/games/pig/ui/review-pages.js';
import { appearance, drawPage, practicePages, widthOf } from '../../../src/render/index.js';
import { finish, playDoubles, playPig } from '../../helpers/games.js';
import { saveHistory } from '../../helpers/history.js';
import { textOf } from '../../helpers/picture.js';
import { testContext } from '../../helpers/program.js';
import { noteAppearance } from '../../helpers/system.js';

afterEach(noteAppearance());

const players = ['Grandpa Bartholomew', '語'.repeat(20)].map((name) => ({ name, strategy: null }));
const withMistakes = playPig(pig, '2 s 6 6 6 6 6 6 6 1 3 s', { players });

function statisticsAfter(games) {
  saveHistory(games);
  return statisticsPages(finish(gatherStatistics(testContext().home, () => undefined)));
}

const chances = ['Roll', 'Stand'].map((label, index) => ({
  label,
  chance: 0.6 - index / 10,
  figure: `${60 - 10 * index}%`,
  isBest: index === 0,
}));
const practiceOf = (count, isRight) =>
  practicePages(
    range(count).map((index) => ({
      isRight: isRight(index),
      correction: 'You should roll on.',
      chances,
    })),
  );

/** Each set of pages, and for each of its pages some words that no window may lose. */
const sets = [
  [
    'Rules',
    () => new Promise((showPages) => void showRules({ showPages })),
    [
      'wins bank good safe next',
      'sum 75 100 300 50 decide',
      'bank lost well Game',
      'twice safe 25 Game',
      'nothing stop Throwing Losing',
      'star cup later',
    ],
  ],
  ['Statistics with no games', () => statisticsAfter([]), ['Finish bests', 'fair rolls']],
  [
    'Statistics',
    () =>
      statisticsAfter([
        playDoubles(doubles, '66 22'),
        playPig(pig, '6 5 s', { goal: 10, players }),
      ]),
    [
      'Won row turn 11',
      'Won row',
      'total 300 Lucky! once',
      'total -50 yet',
      'Pig Doubles Ada Bob 1 won',
      'fair rolls 2 3',
    ],
  ],
  [
    'Review',
    () => finish(reviewPages(withMistakes)),
    range(3).map((index) => `Nobody ${index + 1} hand Roll Stand perfect`),
  ],
  [
    'Review with no mistake',
    () => finish(reviewPages(playPig(pig, '2 3'))),
    ['Nobody right rolls'],
  ],
  ['Practice', () => practiceOf(10, (index) => index !== 9), ['over: 9 missed 10. roll 60% 50%']],
  ['Practice of 100 with none missed', () => practiceOf(100, () => true), ['over: 100 best']],
];

const windows = [29, 39, 49, 63, 79, 119].flatMap((columns) =>
  [7, 11, 13, 15, 19, 23, 29, 39].map((rows) => ({ columns, rows })),
);

describe.each([
  ['solid', 2, false],
  ['in outlines', 0, false],
  ['in ASCII', 2, true],
])('%s', (_, level, ascii) => {
  test.each(sets)('%s is whole in every window', async (_, pagesOf, wordsOfPages) => {
    const set = await pagesOf();
    [chalk.level, appearance.ascii] = [level, ascii];
    expect(set.pages).toHaveLength(wordsOfPages.length);
    const faults = windows.flatMap((size) =>
      wordsOfPages.flatMap((words, index) => {
        const { title, body } = drawPage(set, index, size);
        const lines = [...title, ...body];
        const text = textOf(lines);
        const missing = words.split(' ').filter((word) => !text.includes(word));
        const isTooWide = lines.some((line) => widthOf(line) > size.columns);
        const needsScrolling = size.columns >= 79 && size.rows >= 23 && lines.length > size.rows;
        return missing.length > 0 || isTooWide || needsScrolling ? { size, missing, text } : [];
      }),
    );
    expect(faults.slice(0, 1)).toEqual([]);
  });
});

test.each([49, 79])(
  'a card of %i columns names the five levels, also before there is one',
  (columns) => {
    const set = statisticsAfter([playPig(pig, '6 5 s', { goal: 10 })]);
    const { body } = drawPage(set, 0, { columns, rows: 23 });
    expect(textOf(body)).toMatch(
      /^Level +Beginner +Learner +Steady +Skilled +Expert\nTo get a level/m,
    );
  },
);

test('turning from one mistake to the next moves nothing', () => {
  const set = finish(reviewPages(withMistakes));
  const rowOfBars = (_, index) =>
    textOf(drawPage(set, index, { columns: 59, rows: 23 }).body)
      .split('\n')
      .findIndex((line) => line.startsWith('Roll'));
  expect(new Set(set.pages.map(rowOfBars)).size).toBe(1);
});

test('somebody with no game on the ladder sees their cups and bests, also in a low window', () => {
  const series = { startedAt: new Date(0).toISOString(), seed: 'seed-0', game: 1 };
  const set = statisticsAfter([playPig(pig, '6 5 s', { goal: 10, series, wins: 1 })]);
  for (const size of [
    { columns: 79, rows: 23 },
    { columns: 49, rows: 15 },
  ])
    expect(textOf(drawPage(set, 0, size).body)).toMatch(
      /Ada's cups and bests[^]*1 cup .*Best turn/,
    );
});
