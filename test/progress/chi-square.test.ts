import { chiSquare, pValue } from '../../src/progress/chi-square.js';

test.each([
  [0, 1],
  [1.6103, 0.9],
  [4.3515, 0.5],
  [11.0705, 0.05],
  [15.0863, 0.01],
  [20.515, 0.001],
  [5000, 0],
])('a chi-square of %f with five degrees of freedom has the tabulated p of %f', (statistic, p) => {
  expect(pValue(statistic)).toBeCloseTo(p, 4);
});

test('chi-square sums the squared surprises', () => {
  expect(chiSquare([5, 8, 9, 8, 10, 20])).toBeCloseTo(13.4, 10);
});
