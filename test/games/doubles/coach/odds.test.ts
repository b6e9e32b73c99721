import { summaryJson } from '../../../../src/engine/index.js';
import { chancesFrom } from '../../../../src/games/doubles/coach/odds.js';
import { doubles } from '../../../../src/games/doubles/index.js';
import { oddsReport } from '../../../../src/games/doubles/ui/odds-report.js';
import { finish, playDoubles, playWith, setupOf } from '../../../helpers/games.js';

const usual = { doubleFive: 'reset', stopOnPenalty: false };

test('the default rules have the known odds', () => {
  expect(finish(oddsReport(usual)).json).toEqual({
    win: expect.closeTo(0.4996582121, 9),
    tiebreak: expect.closeTo(0.0146900504, 9),
    draw: expect.closeTo(0.0006835759, 9),
    reach300: expect.closeTo(0.1185160113, 9),
    belowZero: expect.closeTo(0.2125057321, 9),
    meanScore: expect.closeTo(63.7929019, 6),
  });
});

test.each([
  usual,
  { doubleFive: 'blank', stopOnPenalty: false },
  { doubleFive: 'reset', stopOnPenalty: true },
])('games through the real rules agree within sampling error under %j', (house) => {
  const results = Array.from({ length: 20_000 }, (_, n) =>
    summaryJson(playWith(setupOf(doubles, { ...house, seed: `odds-${n}` }), () => 'roll')),
  );
  const measures = {
    win: ({ winner }) => winner === 1,
    tiebreak: ({ tiebreak }) => tiebreak !== null,
    draw: ({ winner }) => winner === null,
    reach300: ({ scores }) => scores[0] >= 300,
    belowZero: ({ scores }) => scores[1] < 0,
    meanScore: ({ scores }) => scores[0],
  };
  const meanOf = (measure) =>
    results.reduce((sum, result) => sum + Number(measure(result)), 0) / results.length;
  const exact = finish(oddsReport(house)).json;
  for (const [name, measure] of Object.entries(measures)) {
    const mean = meanOf(measure);
    const error = Math.sqrt(meanOf((result) => (measure(result) - mean) ** 2) / results.length);
    expect(Math.abs(mean - exact[name])).toBeLessThan(3.5 * error);
  }
});

test.each([
  // Bob's last throw must beat 7. Different faces make more in 12 ways and 7 in 6; three doubles do too.
  ['66 66 12 12 34', [15 / 36, 15 / 36], 6 / 36],
  ['22 44', [1, 0], 0],
])('after %s the chances are %j', (script, wins, draw) => {
  expect(chancesFrom(playDoubles(doubles, script).state)).toMatchObject({
    wins: wins.map((chance) => expect.closeTo(chance, 12)),
    draw: expect.closeTo(draw, 12),
  });
});
