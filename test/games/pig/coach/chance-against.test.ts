import { range } from '../../../../src/common/index.js';
import { advance, beginGame, turnOf } from '../../../../src/engine/index.js';
import { chanceAgainst } from '../../../../src/games/pig/coach/chance-against.js';
import { match } from '../../../../src/games/pig/coach/match.js';
import { planOf } from '../../../../src/games/pig/coach/plan.js';
import { pig } from '../../../../src/games/pig/index.js';
import { positionOf } from '../../../../src/games/pig/rules.js';
import { ratedSettings } from '../../../../src/games/pig/settings.js';
import { loadStrategy } from '../../../../src/games/pig/strategies.js';
import { finish, playWith, setupOf } from '../../../helpers/games.js';

const positions = [
  [0, 0, 0],
  [0, 25, 0],
  [42, 67, 17],
  [60, 30, 19],
  [88, 90, 6],
].map(([score, opponentScore, turnTotal]) => ({
  ...ratedSettings,
  score,
  opponentScore,
  turnTotal,
  rolls: 1,
}));

test.each([
  ['hold:10', [0.730378, 0.501761, 0.505381, 0.976728, 0.787586]],
  ['classic', [0.599723, 0.431422, 0.490499, 0.956509, 0.846053]],
  ['hold:25', [0.551274, 0.359982, 0.448225, 0.916815, 0.787586]],
  ['keep-pace', [0.535053, 0.347364, 0.412346, 0.897374, 0.787586]],
  ['optimal', [0.530593, 0.342351, 0.375179, 0.893148, 0.787586]],
])('following the hints against %s wins %j', (opponent, chances) => {
  const prospects = finish(chanceAgainst(opponent, ratedSettings));
  expect(positions.map((position) => prospects(position, true))).toEqual(
    chances.map((chance) => expect.closeTo(chance, 6)),
  );
});

describe.each(['one-die', 'two-dice', 'big'])('in %s', (variant) => {
  const settings = { goal: 40, variant };
  const throws =
    variant === 'one-die'
      ? range(6).map((n) => [n + 1])
      : range(36).map((n) => [(n % 6) + 1, Math.floor(n / 6) + 1]);

  test.each(['classic', 'rolls:2', 'keep-pace'])(
    "against %s, the chance starts as the match's, and is always the mean of those after the next move",
    (opponent) => {
      const prospects = finish(chanceAgainst(opponent, settings));
      const chanceAt = (now) =>
        turnOf(now) === null
          ? Number(now.state.scores[0] >= 40)
          : prospects(positionOf(now.state), turnOf(now) === 0);
      const names = ['optimal', opponent];
      const plans = names.map((name) =>
        finish(planOf(finish(loadStrategy(name, settings)), settings)),
      );
      const setup = setupOf(pig, { ...settings, seed: 'mean' });
      expect(chanceAt(beginGame(setup))).toBeCloseTo(finish(match(plans, settings)).first[0][1], 9);

      const movers = names.map((name) => finish(pig.computer(name, settings)));
      playWith(setup, (now) => {
        const [seat, move] = [turnOf(now), movers[turnOf(now)](now.state)];
        const after = (move === 'roll' ? throws : [[]]).map((faces) =>
          chanceAt(advance(now, { kind: 'step', seat, move, faces })),
        );
        expect(chanceAt(now)).toBeCloseTo(after.reduce((a, b) => a + b) / after.length, 9);
        return move;
      });
    },
  );
});
