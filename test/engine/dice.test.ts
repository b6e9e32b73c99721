import { diceSource, nthSeed, parseDice, parseSeed } from '../../src/engine/index.js';

test.each([
  ['demo', [5, 5, 2, 2, 6, 3, 1, 4, 3, 3]],
  ['demo-2', [6, 6, 4, 3, 3, 6, 2, 6, 4, 6]],
  ['42', [5, 4, 6, 2, 4, 6, 1, 4, 5, 2]],
])('the seed %s gives the dice that it always has', (seed, dice) => {
  expect(diceSource(seed, [])(10)).toEqual(dice);
});

test("scripted faces come first, then the seed's dice from their beginning", () => {
  expect(diceSource('demo', [1, 2])(5)).toEqual([1, 2, 5, 5, 2]);
});

test('a seed gives the same dice however its accents are encoded', () => {
  expect(diceSource('Zoe\u0308', [])(20)).toEqual(diceSource('Zo\u00eb', [])(20));
});

test('the later games of the longest seed can be played alone', () => {
  const longest = 'x'.repeat(200);
  expect(parseSeed(nthSeed(longest, 12))).toBe(`${longest}-12`);
  expect(() => parseSeed(`${longest}x`)).toThrow('1 to 200 characters');
});

test('faces are separated by commas or spaces, up to 10,000', () => {
  expect(parseDice('6,6 1, 2')).toEqual([6, 6, 1, 2]);
  expect(parseDice('1,'.repeat(10_000))).toHaveLength(10_000);
  expect(() => parseDice('1,'.repeat(10_001))).toThrow('at most 10,000');
});
