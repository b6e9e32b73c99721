import { range } from '../../../../src/common/index.js';
import { turnOf } from '../../../../src/engine/index.js';
import {
  levelOf,
  levels,
  lossOf,
  pointsLostPerTurn,
  trendOf,
} from '../../../../src/games/pig/coach/level.js';
import { reviewGame } from '../../../../src/games/pig/coach/review.js';
import { cachedSolution } from '../../../../src/games/pig/coach/solver.js';
import { pig } from '../../../../src/games/pig/index.js';
import { ratedSettings } from '../../../../src/games/pig/settings.js';
import { finish, playPig, playWith, setupOf } from '../../../helpers/games.js';

const odds = finish(cachedSolution(ratedSettings));

/** The losses of the first seat, in sets of games. */
function simulate(plays, against, sets, games = 20) {
  const computers = [plays, against].map((name) => finish(pig.computer(name, ratedSettings)));
  return range(sets).map((set) =>
    range(games).map((game) => {
      const setup = setupOf(pig, { seed: `${plays} ${against} ${set} ${game}`, first: game % 2 });
      const played = playWith(setup, (now) => computers[turnOf(now)](now.state));
      return lossOf(reviewGame(played, odds), 0, odds);
    }),
  );
}

test.each([
  ['keep-pace', 0.09, 'Expert'],
  ['hold:25', 0.27, 'Skilled'],
  ['hold:20', 0.35, 'Skilled'],
  ['hold:15', 0.65, 'Steady'],
  ['classic', 0.77, 'Steady'],
  ['hold:10', 1.57, 'Learner'],
  ['hold:6', 2.66, 'Beginner'],
])('%s loses about %f points a turn and is %s, against every opponent', (plays, lost, level) => {
  for (const against of ['hold:10', 'classic', 'optimal']) {
    const rating = pointsLostPerTurn(simulate(plays, against, 1, 200)[0]);
    expect(Math.abs(rating - lost)).toBeLessThan(0.04 + 0.1 * lost);
    expect(levels[levelOf(rating)].name).toBe(level);
  }
});

test('one choice counts for 4 points at most, and a turn that busts at once is a turn', () => {
  const once = playPig(pig, '2 s 1 1');
  expect(lossOf(reviewGame(once, odds), 0, odds)).toEqual({ points: 4, turns: 2 });
  expect(lossOf(reviewGame(once, odds), 1, odds)).toEqual({ points: 0, turns: 1 });
});

test.each(['hold:10', 'hold:20', 'classic', 'keep-pace'])(
  'somebody who always plays %s is told of a trend in at most 5 sets of 100',
  (plays) => expect(simulate(plays, 'classic', 100).filter(trendOf).length).toBeLessThanOrEqual(5),
);

test('somebody who goes from hold:10 to hold:20 is told so in at least 90 sets of 100', () => {
  const [before, after] = ['hold:10', 'hold:20'].map((plays) =>
    simulate(plays, 'classic', 100, 10),
  );
  const trends = before.map((games, set) => trendOf([...games, ...after[set]]));
  expect(trends.filter((trend) => trend?.[1] < trend?.[0]).length).toBeGreaterThanOrEqual(90);
});
