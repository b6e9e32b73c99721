import { ratedSettings } from '../../../src/games/pig/settings.js';
import { loadStrategy, moveOf } from '../../../src/games/pig/strategies.js';
import { finish } from '../../helpers/games.js';

test.each([
  ['classic', 0, 0, 19, 'roll'],
  ['classic', 0, 0, 20, 'stand'],
  ['classic', 95, 0, 19, 'roll'],
  ['hold:7', 0, 0, 6, 'roll'],
  ['hold:7', 0, 0, 7, 'stand'],
  ['hold:50', 95, 0, 5, 'stand'],
  ['hold:1', 0, 0, 0, 'roll'],
  ['keep-pace', 0, 0, 20, 'roll'],
  ['keep-pace', 0, 0, 21, 'stand'],
  ['keep-pace', 0, 70, 29, 'roll'],
  ['keep-pace', 0, 70, 30, 'stand'],
  ['keep-pace', 4, 0, 20, 'roll'],
  ['keep-pace', 5, 0, 20, 'stand'],
  ['keep-pace', 0, 71, 99, 'roll'],
  ['keep-pace', 71, 0, 28, 'roll'],
  ['keep-pace', 71, 0, 29, 'stand'],
  ['optimal', 0, 0, 20, 'roll'],
  ['optimal', 0, 0, 21, 'stand'],
])('%s at %i against %i, holding %i, will %s', (name, score, opponentScore, turnTotal, move) => {
  expect(
    moveOf(finish(loadStrategy(name, ratedSettings)), {
      score,
      opponentScore,
      turnTotal,
      goal: 100,
    }),
  ).toBe(move);
});

test.each([
  [2, 50, 'roll'],
  [3, 6, 'stand'],
  [1, 100, 'stand'],
])('rolls:3, after %i rolls for %i, will %s', (rolls, turnTotal, move) => {
  expect(
    moveOf(finish(loadStrategy('rolls:3', ratedSettings)), {
      ...ratedSettings,
      score: 0,
      opponentScore: 0,
      turnTotal,
      rolls,
    }),
  ).toBe(move);
});
