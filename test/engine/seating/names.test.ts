import { parseName } from '../../../src/engine/index.js';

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
