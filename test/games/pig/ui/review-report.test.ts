import fc from 'fast-check';
import { mistakesAmong, reviewGame } from '../../../../src/games/pig/coach/review.js';
import { cachedSolution } from '../../../../src/games/pig/coach/solver.js';
import { pig } from '../../../../src/games/pig/index.js';
import { explainMistake } from '../../../../src/games/pig/ui/mistakes.js';
import { reviewReport } from '../../../../src/games/pig/ui/review-report.js';
import { wrapAll } from '../../../../src/render/index.js';
import { plainText } from '../../../../src/view/index.js';
import { anyMove, finish, people, playPig, playWith, setupOf } from '../../../helpers/games.js';

const reviewOf = (played) => reviewGame(played, finish(cachedSolution(played.state)));

test('the mistakes that a review lists come from different turns', () => {
  const lines = finish(reviewReport(playPig(pig, '6 6 6 6 6 6 6 6 6 1 1 6 6 6 s')))
    .lines(79)
    .map(plainText);
  expect(lines.flatMap((line) => /(?<=^\d .*, and )\w+ with \d+ in hand/.exec(line) ?? [])).toEqual(
    ['rolled with 54 in hand', 'stood with 18 in hand'],
  );
});

test('a mistake made twice in the very same position is listed once', () => {
  const bustOn30 = '6 6 6 6 6 1 1';
  const played = playPig(pig, `${bustOn30} ${bustOn30} 6 6 6 s`);
  const lines = finish(reviewReport(played)).lines(79).map(plainText);
  expect(lines.flatMap((line) => /(?<=^\d .*, and )\w+ with \d+ in hand/.exec(line) ?? [])).toEqual(
    ['rolled with 30 in hand', 'stood with 18 in hand'],
  );
});

test('a review fits one screen, in any game and for any players', async () => {
  const picks = fc.array(fc.nat(1), { minLength: 1, maxLength: 9 });
  const property = fc.property(
    fc.nat(),
    picks,
    fc.constantFrom(null, 'classic'),
    (seed, picks, strategy) => {
      const players = [
        { name: 'Grandpa Bartholomew', strategy: null },
        { name: 'Great-Aunt Wilhelmina', strategy },
      ];
      const lines = finish(
        reviewReport(playWith(setupOf(pig, { seed: `${seed}`, players }), anyMove(picks))),
      )
        .lines(79)
        .map(plainText);
      expect(wrapAll(lines, 79).length).toBeLessThanOrEqual(23);
      expect(lines[0]).toMatch(/^Gr[^.]* won(, [^.]*)?\.$/);
      const numbers = (pattern) =>
        lines.flatMap((line) => pattern.exec(line)?.[1].match(/\d/g) ?? []).sort();
      expect(numbers(/^│.{13}(.*)/)).toEqual(numbers(/^(\d) {2}Gr.* had/));
    },
  );
  fc.assert(property, { seed: 21, numRuns: 200 });
});

const startingOn = (own, other, strategy) => ({
  players: [
    { ...people[0], headStart: own },
    { name: 'Computer', strategy, headStart: other },
  ],
});

test.each([
  ['6 s 5 5 5 5 s', startingOn(88, 90, 'classic'), 'Classic, the computer, won.'],
  ['6 s 1 6 s', startingOn(88, 90, 'classic'), 'Ada won, mostly because of lucky dice.'],
  [
    '1 5 5 s',
    startingOn(88, 90, 'optimal'),
    'Master, the computer, won, mostly because of lucky dice.',
  ],
  [
    '1 5 5 5 1 6 6 s',
    startingOn(88, 90, 'classic'),
    "Ada won, mostly because of Classic's choices.",
  ],
  ['5 5 s', startingOn(90, 0, 'classic'), 'Ada won, and made good use of a head start.'],
  ['2 s', { goal: 2 }, 'Ada won, helped by going first.'],
  ['6', startingOn(0, 0, 'classic'), 'Nobody has won yet.'],
])(
  'the review of %s (%#) opens with who won, and one thing about why',
  (script, table, sentence) => {
    expect(
      finish(reviewReport(playPig(pig, script, table)))
        .lines(79)
        .map(plainText)[0],
    ).toBe(sentence);
  },
);

test("a review counts each side's 1s", () => {
  expect(
    finish(reviewReport(playPig(pig, '3 1 4 s 1 5 1 2')))
      .lines(79)
      .map(plainText)[1],
  ).toMatch(/^Ada threw two 1s in 4 rolls, and Bob threw one in 3\./);
});

test('no grade seems to contradict the figures beside it', () => {
  const gapsByGrade = { slip: [], mistake: [], blunder: [] };
  for (let seed = 0; seed < 20; seed++) {
    const played = playWith(
      setupOf(pig, { seed: `${seed}` }),
      anyMove([0, 0, 0, 0, 1, 0, 0, 0, 0]),
    );
    const result = reviewOf(played);
    for (const mistake of mistakesAmong(result.choices)) {
      const { grade, chances } = explainMistake(
        result,
        mistake,
        finish(cachedSolution(played.state)),
      );
      const [roll, stand] = chances.map(({ figure }) => parseFloat(figure));
      gapsByGrade[grade].push(Number(Math.abs(roll - stand).toFixed(6)));
    }
  }
  const { slip, mistake, blunder } = gapsByGrade;
  expect(Math.min(slip.length, mistake.length, blunder.length)).toBeGreaterThan(20);
  expect(Math.max(...slip)).toBeLessThan(Math.min(...mistake));
  expect(Math.max(...mistake)).toBeLessThan(Math.min(...blunder));
});
