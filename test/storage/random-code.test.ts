import { codeFrom } from '../../src/storage/random-code.js';

test('random seeds are short, easily typed and different', () => {
  const seeds = ['one', 'two', 'three'].map(codeFrom);
  expect(seeds.join()).toMatch(/^([a-z2-9]{6},?){3}$/);
  expect(new Set(seeds).size).toBe(3);
});

test('no seed or ID looks like a number or a date to a spreadsheet', () => {
  const codes = Array.from({ length: 60_000 }, (_, n) => codeFrom(`${n}`));
  expect(codes.filter((code) => !Number.isNaN(Number(code)) || /mar|dec/.test(code))).toEqual([]);
});
