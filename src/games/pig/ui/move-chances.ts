// The chances of the two moves, written so that they agree with the grade beside them.
import { capitalize, percent } from '../../../common/index.js';
import type { MoveChance } from '../../../view/index.js';
import { gradeOf } from '../coach/review.js';
import type { PigMove } from '../rules.js';

/**
 * Whole percentages can mislead. 58.6% against 57.9% is a slip, but would be written 59% against
 * 58%, like a mistake. This gives the fewest decimals, from `least` up, at which the figures differ
 * and the gap between them has the true grade.
 */
function decimalsFor(better: number, worse: number, least: number): number {
  function agrees(decimals: number): boolean {
    // A figure such as >99% is not a number, so it never agrees.
    const [high = NaN, low = NaN] = [better, worse].map((chance) =>
      Number(percent(chance, decimals).slice(0, -1)),
    );
    const gap = Number(((high - low) / 100).toFixed(decimals + 2));
    return gap > 0 && gradeOf(gap) === gradeOf(better - worse);
  }
  return [0, 1, 2, 3].slice(least).find(agrees) ?? Math.max(least, 1);
}

/** Roll comes first, and then Stand. */
export function moveChances(
  chances: Record<PigMove, number>,
  best: PigMove,
  leastDecimals: number,
): MoveChance[] {
  const decimals = decimalsFor(
    chances[best],
    chances[best === 'roll' ? 'stand' : 'roll'],
    leastDecimals,
  );
  return (['roll', 'stand'] as const).map((move) => ({
    label: capitalize(move),
    chance: chances[move],
    figure: percent(chances[move], decimals),
    isBest: move === best,
  }));
}
