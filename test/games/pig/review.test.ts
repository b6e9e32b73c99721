import fc from 'fast-check';
import { turn } from '../../../src/engine/index.js';
import { gradeOf, review } from '../../../src/games/pig/coach/review.js';
import { solved } from '../../../src/games/pig/coach/solver.js';
import { pig } from '../../../src/games/pig/index.js';
import { positionOf } from '../../../src/games/pig/rules.js';
import { advice, reason } from '../../../src/games/pig/ui/advice.js';
import { anyMove, finish, playPig, playWith, setupOf } from '../../helpers/games.js';

const reviewOf = (played) => review(played, finish(solved(played.state.goal)));
const ownChoices = (played) => reviewOf(played).choices.filter(({ seat }) => seat === 0);

test('the books balance in any game, finished or not, and optimal costs itself nothing', () => {
  const picks = fc.array(fc.nat(1), { minLength: 1, maxLength: 9 });
  const property = fc.property(
    fc.integer({ min: 2, max: 100 }),
    fc.nat(),
    picks,
    fc.nat(1),
    fc.nat(150),
    (goal, seed, picks, perfect, steps) => {
      const optimal = finish(pig.computer('optimal', { goal }));
      const played = playWith(
        setupOf(pig, { goal, seed: `${seed}` }),
        (play, step) =>
          step < steps &&
          (turn(play) === perfect ? optimal(play.state) : anyMove(picks)(play, step)),
      );
      const { cost, luck, choices } = reviewOf(played);
      const odds = finish(solved(goal));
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

test('the reason gives what was at risk, for what gain', () => {
  expect(reason(ownChoices(playPig(pig, '6 s'))[0])).toBe(
    'A roll loses the 6 in hand 1 time in 6, and adds about 4 the other 5 times: on average it costs 1.0 and gains 3.3. Roll on to 21 here.',
  );
});

test.each([
  [
    '6 s 1 6 s',
    /^you stand too early when the game is level \(2 times, holding about 6\)\. Keep rolling until you hold about 2\d\.$/,
  ],
  ['1 6 6 6 6 s 3 s', /^you stand too early when behind/],
  ['6 6 6 6 6 6 1', /^you roll too long .* Stand once you hold about 21\.$/],
  [`1 ${'6 '.repeat(16)}s 6 s`, /near the end .* Keep rolling until you can win/],
  ['6 6 6 3 s', /^change nothing/],
  ['1', /no choice/],
])('after %s the advice is %s', (script, expected) => {
  expect(advice(ownChoices(playPig(pig, script)))).toMatch(expected);
});
