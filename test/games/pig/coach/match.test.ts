import { turnOf } from '../../../../src/engine/index.js';
import { match, ranking } from '../../../../src/games/pig/coach/match.js';
import { findStops, planOf, planTurn } from '../../../../src/games/pig/coach/plan.js';
import { throwsOf } from '../../../../src/games/pig/coach/throws.js';
import { pig } from '../../../../src/games/pig/index.js';
import { ladder } from '../../../../src/games/pig/ladder.js';
import { loadStrategy } from '../../../../src/games/pig/strategies.js';
import { finish, playWith, setupOf } from '../../../helpers/games.js';

function league(strategies, goal = 100, variant = 'one-die') {
  const settings = { goal, variant };
  const loaded = strategies.map((each) =>
    each.stands ? each : finish(loadStrategy(each, settings)),
  );
  return finish(
    match(
      loaded.map((strategy) => finish(planOf(strategy, settings))),
      settings,
    ),
  );
}

// The figures of these two tests are from Todd Neller, Pig, Nifty Assignments 2010.
test('one turn of standing at 20 has the published outcomes', () => {
  const { chances, scoring } = planTurn(
    findStops(throwsOf('one-die'), (total) => total >= 20, false),
  );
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
    ignoresOpponent: true,
    stands: ({ score, turnTotal, goal }) => score + turnTotal >= goal,
  };
  expect(league([allIn, allIn], 1000).first[0][1]).toBeCloseTo(0.5, 9);
});

test.each([
  ['one-die', 'optimal', 'classic'],
  ['one-die', 'hold:8', 'keep-pace'],
  ['two-dice', 'rolls:1', 'keep-pace'],
  ['big', 'rolls:2', 'classic'],
])('in %s, real games of %s against %s agree within sampling error', (variant, ...names) => {
  const [goal, games] = [50, 6000];
  const computers = names.map((name) => finish(pig.computer(name, { goal, variant })));
  let wins = 0;
  for (let n = 0; n < games; n++) {
    const play = playWith(setupOf(pig, { goal, variant, seed: `match-${n}` }), (play) =>
      computers[turnOf(play)](play.state),
    );
    if (pig.rules.result(play.state).winner === 0) wins++;
  }
  expect(Math.abs(wins / games - league(names, goal, variant).first[0][1])).toBeLessThan(
    3 * Math.sqrt(0.25 / games),
  );
});

test.each([
  ['two-dice', 'optimal', 'classic', 0.5943975857],
  ['big', 'optimal', 'classic', 0.6268900087],
  ['two-dice', 'hold:20', 'hold:20', 0.520151275],
  ['big', 'hold:20', 'hold:20', 0.5453462081],
  ['one-die', 'rolls:5', 'hold:20', 0.5125345118],
])('in %s, %s starts and beats %s with a chance of %f', (variant, a, b, chance) => {
  expect(league([a, b], 100, variant).first[0][1]).toBeCloseTo(chance, 9);
});

test.each(['one-die', 'two-dice', 'big'])('in %s, the race and the equations agree', (variant) => {
  const settings = { goal: 70, variant };
  const plans = ['hold:3', 'rolls:4', 'hold:45'].map((name) =>
    finish(planOf(finish(loadStrategy(name, settings)), settings)),
  );
  // With a turn for each score of the opponent, a plan cannot be raced.
  const spelt = plans.map((plan) => ({
    ...plan,
    rows: plan.rows.map(([turn]) => Array(70).fill(turn)),
  }));
  const [raced, solved] = [plans, spelt].map((each) => finish(match(each, settings)).first.flat());
  expect(raced).toEqual(solved.map((chance) => expect.closeTo(chance, 11)));
});

test('level strategies share a rank, in any order', () => {
  const ranksOf = (names) =>
    ranking(league(names), names).map(({ index, rank }) => `${rank} ${names[index]}`);
  expect(ranksOf(['hold:2', 'classic', 'hold:1'])).toEqual(['1 classic', '2 hold:1', '2 hold:2']);
  expect(ranksOf(['hold:1', 'hold:2', 'classic'])).toEqual(['1 classic', '2 hold:1', '2 hold:2']);
});

test('on the ladder, each computer beats the one before it', () => {
  const chances = ladder
    .slice(1)
    .map(({ name }, below) => league([name, ladder[below].name]).overall[0]);
  expect(chances.map((chance) => chance > 0.5)).toEqual([true, true, true, true]);
});
