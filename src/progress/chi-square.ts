// The chi-square test, which tells whether dice are fair.
import { sum } from '../common/index.js';

/** The test is reliable only if each face is expected at least five times. */
export const leastFacesToTest = 30;

export function chiSquare(counts: readonly number[]): number {
  const expected = sum(counts) / counts.length;
  return sum(counts.map((count) => (count - expected) ** 2 / expected));
}

/**
 * Gives the chance that a fair die is at least this uneven. That is the tail of chi-square with 5
 * degrees of freedom.
 */
export function pValue(statistic: number): number {
  // The loop sums the lower incomplete gamma function. Above 100, the tail is under 1e-19.
  if (statistic > 100) return 0;
  const half = statistic / 2;
  // The divisor is the gamma function at 3.5.
  let term = (half ** 2.5 * Math.exp(-half)) / ((15 / 8) * Math.sqrt(Math.PI));
  let lower = 0;
  for (let n = 3.5; term > lower * 1e-17; n++) {
    lower += term;
    term *= half / n;
  }
  return Math.max(0, 1 - lower);
}
