import { limits } from '../../src/engine/index.js';
import { pig } from '../../src/games/pig/index.js';
import { findDemo } from '../../src/session/find-demo.js';
import { finish, setupOf } from '../helpers/games.js';

test('the search for an ending stops at a number of throws, so it tries fewer seeds at a far goal', () => {
  jest.replaceProperty(limits, 'throwsTried', 8000);
  function seedsTriedAt(goal) {
    const matches = jest.fn(() => false);
    expect(() => finish(findDemo(setupOf(pig, { goal }), { name: 'odd', matches }))).toThrow(
      'too rare at this goal',
    );
    return matches.mock.calls.length;
  }
  expect([seedsTriedAt(100), seedsTriedAt(1000)]).toEqual([
    expect.closeTo(100, -1),
    expect.closeTo(10, -1),
  ]);
});
