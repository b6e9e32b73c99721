import { turn } from '../../../src/engine/index.js';
import { match, turnOutcomes } from '../../../src/games/pig/coach/match.js';
import { pig } from '../../../src/games/pig/index.js';
import { loadStrategy } from '../../../src/games/pig/strategies.js';
import { finish, playWith, setupOf } from '../../helpers/games.js';

const league = (names, goal = 100) =>
  finish(
    match(
      names.map((name) => finish(loadStrategy(name, goal))),
      goal,
    ),
  );

// The figures of these two tests are from Todd Neller, Pig, Nifty Assignments 2010.
test('one turn of standing at 20 has the published outcomes', () => {
  const { chances, scoring } = turnOutcomes([20, 21, 22, 23, 24, 25]);
  const published = [0.624541, 0.099713, 0.094991, 0.074189, 0.054196, 0.035198, 0.017173];
  expect([1 - scoring, ...chances]).toEqual(published.map((chance) => expect.closeTo(chance, 6)));
});

test('hold:20 against itself gives the starter 0.5347', () => {
  expect(league(['hold:20', 'hold:20']).first[0][1]).toBeCloseTo(0.5347, 4);
});

test.each([
  ['classic', 0.5997231, 0.5377847],
  ['hold:20', 0.5714984, 0.5083421],
  ['keep-pace', 0.5350527, 0.4741667],
])('optimal beats %s %f when starting and %f when second', (name, starting, second) => {
  const { first, overall } = league(['optimal', name]);
  expect(first[0][0]).toBeCloseTo(0.5305927253, 9);
  expect(first[0][1]).toBeCloseTo(starting, 7);
  expect(1 - first[1][0]).toBeCloseTo(second, 7);
  expect(overall).toEqual(
    [(starting + second) / 2, 1 - (starting + second) / 2].map((mean) => expect.closeTo(mean, 6)),
  );
});

test('two strategies that almost never score are still told apart', () => {
  const allIn = {
    name: 'all in',
    ignoresOpponent: true,
    stands: ({ score, turnTotal, goal }) => score + turnTotal >= goal,
  };
  expect(finish(match([allIn, allIn], 1000)).first[0][1]).toBeCloseTo(0.5, 9);
});

test.each([
  ['optimal', 'classic'],
  ['hold:8', 'keep-pace'],
])('games of %s against %s through the real rules agree within sampling error', (...names) => {
  const [goal, games] = [50, 6000];
  const computers = names.map((name) => finish(pig.computer(name, { goal })));
  let wins = 0;
  for (let n = 0; n < games; n++) {
    const play = playWith(setupOf(pig, { goal, seed: `match-${n}` }), (play) =>
      computers[turn(play)](play.state),
    );
    if (pig.rules.result(play.state).winner === 0) wins++;
  }
  expect(Math.abs(wins / games - league(names, goal).first[0][1])).toBeLessThan(
    3 * Math.sqrt(0.25 / games),
  );
});
