import fc from 'fast-check';
import { turnOf } from '../../../../src/engine/index.js';
import { gradeOf, reviewGame } from '../../../../src/games/pig/coach/review.js';
import { cachedSolution } from '../../../../src/games/pig/coach/solver.js';
import { pig } from '../../../../src/games/pig/index.js';
import { positionOf } from '../../../../src/games/pig/rules.js';
import { anyMove, finish, playPig, playWith, setupOf } from '../../../helpers/games.js';

const reviewOf = (played) => reviewGame(played, finish(cachedSolution(played.state)));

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
          (turnOf(play) === perfect ? optimal(play.state) : anyMove(picks)(play, step)),
      );
      const { cost, luck, choices } = reviewOf(played);
      const odds = finish(cachedSolution({ goal, variant }));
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

test('the grades change at one win in a hundred, and at five', () => {
  expect([1e-12, 0.0099, 0.01, 0.0499, 0.05].map(gradeOf).join()).toBe(
    'slip,slip,mistake,mistake,blunder',
  );
});

test('a choice is a move made where Stand was enabled', () => {
  const { choices } = reviewOf(playPig(pig, '4 5 s 1 3'));
  expect(choices.map(({ move, position }) => [move, position.turnTotal])).toEqual([
    ['roll', 4],
    ['stand', 9],
  ]);
});
