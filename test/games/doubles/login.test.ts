import { positions } from '../../../src/games/doubles/login.js';

test.each([
  ['demo', [2, 3, 6], [7, 10, 12]],
  ['42', [1, 3, 4], [4, 6, 12]],
])('the login of seed %s asks for %j, then %j', (seed, first, retry) => {
  const draw = positions(seed);
  expect([draw(), draw()]).toEqual([first, retry]);
});
