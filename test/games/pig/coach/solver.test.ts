import { valueIteration } from '../../../../bench/baseline.js';
import { cachedSolution, nextStand, solve } from '../../../../src/games/pig/coach/solver.js';
import { finish } from '../../../helpers/games.js';
import { iterate } from '../../../helpers/oracle.js';

const at = (score, opponentScore, turnTotal, goal = 100) => ({
  score,
  opponentScore,
  turnTotal,
  goal,
});
const odds = finish(solve({ goal: 100, variant: 'one-die' }));

test.each([
  [2, 6 / 7],
  [100, 0.5305927253],
  [500, 0.5136196603],
  [1000, 0.5096374185],
])('at goal %i the starter wins %f', (goal, chance) => {
  expect(finish(cachedSolution({ goal, variant: 'one-die' }))(at(0, 0, 0, goal)).win).toBeCloseTo(
    chance,
    9,
  );
});

test('at 0 against 0 perfect play stands from 21', () => {
  expect(nextStand(odds, at(0, 0, 0))).toBe(21);
});

test('at 41 against 49 it stands on 22, rolls on 27 and stands again on 28', () => {
  const close = (chance) => expect.closeTo(chance, 7);
  expect(odds(at(41, 49, 22))).toMatchObject({
    best: 'stand',
    stand: close(0.6023047),
    roll: close(0.6012743),
  });
  expect(odds(at(41, 49, 27))).toMatchObject({
    best: 'roll',
    stand: close(0.655365),
    roll: close(0.655582),
  });
  expect(odds(at(41, 49, 28)).best).toBe('stand');
});

test.each([2, 3, 7, 12, 25, 40, 60])(
  'at goal %i it agrees with value iteration at every position',
  (goal) => {
    const [ours, win] = [finish(solve({ goal, variant: 'one-die' })), valueIteration(goal, 1e-13)];
    let worst = 0;
    for (let own = 0; own < goal; own++) {
      for (let against = 0; against < goal; against++) {
        for (let turn = 0; own + turn < goal + 6; turn++) {
          const roll =
            [2, 3, 4, 5, 6].reduce(
              (sum, face) => sum + win(own, against, turn + face),
              1 - win(against, own, 0),
            ) / 6;
          const found = ours(at(own, against, turn, goal));
          worst = Math.max(
            worst,
            Math.abs(found.win - win(own, against, turn)),
            Math.abs(found.roll - roll),
          );
        }
      }
    }
    expect(worst).toBeLessThan(1e-10);
  },
);

test('at goal 1000 every stored chance solves its own turn, and a huge lead still has a best move', () => {
  const far = finish(cachedSolution({ goal: 1000, variant: 'one-die' }));
  let worst = 0;
  for (let own = 0; own < 1000; own += 7) {
    for (let against = 2; against < 1000; against += 3) {
      // Standing reads the table. The opponent's start is rebuilt, and the largest hand makes that
      // a whole pass from the goal.
      const stored = far(at(against - 2, own, 2, 1000)).stand;
      far(at(own, against, 999 - own, 1000));
      worst = Math.max(worst, Math.abs(stored - (1 - far(at(own, against, 0, 1000)).win)));
    }
  }
  expect(worst).toBeLessThan(1e-12);
  expect(far(at(990, 0, 2, 1000))).toMatchObject({ win: 1, best: 'roll' });
});

test.each([
  ['two-dice', 0.5195588939, 0.5076274197, 21, 0.5808235561, 0.5852737516],
  ['big', 0.5359630705, 0.5252897199, 27, 0.5678333914, 0.5582094039],
])('%s has the known figures', (variant, starter, at200, standFrom, roll, stand) => {
  const odds = finish(solve({ goal: 100, variant }));
  const far = finish(solve({ goal: 200, variant }));
  const found = odds(at(41, 49, 22));
  expect([odds(at(0, 0, 0)).win, far(at(0, 0, 0)).win, found.roll, found.stand]).toEqual(
    [starter, at200, roll, stand].map((chance) => expect.closeTo(chance, 9)),
  );
  expect(nextStand(odds, at(0, 0, 0))).toBe(standFrom);
});

describe.each(['two-dice', 'big'])('%s', (variant) => {
  test.each([2, 5, 13, 26, 33])(
    'at goal %i it agrees with value iteration at every position',
    (goal) => {
      const [ours, plain] = [finish(solve({ goal, variant })), iterate({ goal, variant })];
      let worst = 0;
      for (let own = 0; own < goal; own++)
        for (let against = 0; against < goal; against++)
          for (let turn = 0; own + turn < goal + 3; turn++) {
            const [found, right] = [ours(at(own, against, turn)), plain(own, against, turn)];
            worst = Math.max(
              worst,
              Math.abs(found.roll - right.roll),
              Math.abs(found.stand - right.stand),
            );
          }
      expect(worst).toBeLessThan(1e-10);
    },
  );
});
