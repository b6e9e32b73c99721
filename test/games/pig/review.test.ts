import fc from 'fast-check';
import { turn } from '../../../src/engine/index.js';
import { gradeOf, review } from '../../../src/games/pig/coach/review.js';
import { solved } from '../../../src/games/pig/coach/solver.js';
import { pig } from '../../../src/games/pig/index.js';
import { positionOf } from '../../../src/games/pig/rules.js';
import { rated } from '../../../src/games/pig/settings.js';
import { reviewReport } from '../../../src/games/pig/ui/review-report.js';
import { advice } from '../../../src/games/pig/ui/advice.js';
import { wrapAll } from '../../../src/render/index.js';
import { anyMove, finish, playPig, playWith, setupOf } from '../../helpers/games.js';

const reviewOf = (played) => review(played, finish(solved(played.state)));
const ownChoices = (played) => reviewOf(played).choices.filter(({ seat }) => seat === 0);

test('the books balance in any game, finished or not, and optimal costs itself nothing', () => {
  const picks = fc.array(fc.nat(1), { minLength: 1, maxLength: 9 });
  const property = fc.property(
    fc.integer({ min: 2, max: 100 }),
    fc.nat(),
    picks,
    fc.nat(1),
    fc.nat(150),
    fc.constantFrom('one-die', 'one-die', 'two-dice', 'big'),
    (size, seed, picks, perfect, steps, variant) => {
      const goal = variant === 'one-die' ? size : Math.min(size, 40);
      const optimal = finish(pig.computer('optimal', { goal, variant }));
      const played = playWith(
        setupOf(pig, { goal, variant, seed: `${seed}` }),
        (play, step) =>
          step < steps &&
          (turn(play) === perfect ? optimal(play.state) : anyMove(picks)(play, step)),
      );
      const { cost, luck, choices } = reviewOf(played);
      const odds = finish(solved({ goal, variant }));
      const { state } = played;
      const { winner } = pig.rules.result(state);
      const [seat, chance] =
        winner === null ? [state.turn.seat, odds(positionOf(state)).win] : [winner, 1];
      const opening = odds({ score: 0, opponentScore: 0, turnTotal: 0, goal }).win;
      expect(opening + luck - cost[0] + cost[1]).toBeCloseTo(seat === 0 ? chance : 1 - chance, 10);
      expect(cost[perfect]).toBe(0);
      expect(
        choices.filter(({ move, best, cost }) => cost < 0 || (move === best && cost !== 0)),
      ).toEqual([]);
    },
  );
  fc.assert(property, { seed: 21, numRuns: 150 });
});

test('the grades change at nothing, 1 point and 5 points', () => {
  expect([0, 1e-12, 0.0099, 0.01, 0.0499, 0.05].map(gradeOf)).toEqual([
    'best',
    'inaccuracy',
    'inaccuracy',
    'mistake',
    'mistake',
    'blunder',
  ]);
});

test('a choice is a move made where Stand was enabled', () => {
  const { choices } = reviewOf(playPig(pig, '4 5 s 1 3'));
  expect(choices.map(({ move, position }) => [move, position.turnTotal])).toEqual([
    ['roll', 4],
    ['stand', 9],
  ]);
});

test.each([
  [
    '6 s 1 6 s',
    'You stand too early when the game is level (2 times). At 0 against 0 with 6 in hand, roll on to 21.',
  ],
  [
    '6 6 6 6 6 6 6 1',
    'You roll too long when the game is level (4 times). At 0 against 0, stand on 21.',
  ],
  [
    `5 5 5 5 5 s ${'6 '.repeat(12)}5 s 6 s`,
    'You stand too early near the end (1 time). At 25 against 77 with 6 in hand, roll on to 37.',
  ],
  ['6 6 6 2 s', 'Change nothing. That was nearly perfect.'],
  ['6 6 6 3 s', 'Change nothing. Every choice was the best one.'],
  ['1', 'Play on. There has been no choice to make.'],
])('after %s the advice is: %s', (script, expected) => {
  expect(advice(ownChoices(playPig(pig, script)), finish(solved(rated)))).toBe(expected);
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
      ).lines(79);
      expect(wrapAll(lines, 79).length).toBeLessThanOrEqual(23);
      expect(lines[3]).toMatch(/^Grandpa Bartholomew gave away/);
    },
  );
  fc.assert(property, { seed: 21, numRuns: 100 });
});
