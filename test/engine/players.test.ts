import { inPoints, percent } from '../../src/common/index.js';
import { parseName } from '../../src/engine/index.js';

const family = '👨‍👩‍👧‍👦';

test.each(['佐々木', 'Zoe\u0308', family.repeat(40), 'x'.repeat(40), 'نور'])(
  '%s is a name',
  (name) => {
    expect(parseName(`  ${name} `)).toBe(name);
  },
);

test.each([
  '',
  '  ',
  '\u200b',
  'x'.repeat(41),
  family.repeat(41),
  'a\x1b[2Jb',
  'a\x9bb',
  'a\u202eb',
])('%j is not', (name) => {
  expect(() => parseName(name)).toThrow(/^A name/);
});

test('two players cannot share a name, however it is encoded', () => {
  expect(() => parseName('Zoe\u0308', [{ name: 'Zo\u00eb' }])).toThrow('Both players');
});

test('numbers are worded for scripts, and no doubt is rounded away', () => {
  expect([1, -1, 0, -50, 1200].map(inPoints)).toEqual([
    '1 point',
    '-1 point',
    '0 points',
    '-50 points',
    '1200 points',
  ]);
  expect([0, 1e-9, 0.5306, 1 - 1e-9, 1].map((chance) => percent(chance))).toEqual([
    '0.0%',
    '<0.1%',
    '53.1%',
    '>99.9%',
    '100.0%',
  ]);
});
