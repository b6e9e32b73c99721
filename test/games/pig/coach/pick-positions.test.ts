import { pickPositions } from '../../../../src/games/pig/coach/pick-positions.js';
import { cachedSolution } from '../../../../src/games/pig/coach/solver.js';
import { ratedSettings } from '../../../../src/games/pig/settings.js';
import { finish } from '../../../helpers/games.js';

test('a mistake that cost nine times as much is practised nine times as often', () => {
  const odds = finish(cachedSolution(ratedSettings));
  const choices = [0.02, 0.18].map((cost, n) => ({
    position: { ...ratedSettings, score: 0, opponentScore: 0, turnTotal: 5 + n, rolls: 1 },
    cost,
    from: cost,
  }));
  // A set of two has room for one position of the player's own.
  const picked = Array.from(
    { length: 300 },
    (_, n) => pickPositions(choices, 2, `seed ${n}`, odds).find(({ from }) => from).from,
  );
  expect(picked.filter((cost) => cost === 0.18).length / picked.length).toBeCloseTo(0.9, 1);
});
