// What one person has done in one game, such as Pig.
import type { Achieved } from '../view/index.js';
import { countResults, firstOnEachSeed, type Part } from './parts.js';

export type Figures = ReturnType<typeof figuresOf>;

export const isSameAchievement = (one: Achieved, other: Achieved): boolean =>
  one.label === other.label && one.variant === other.variant;

function longestRunIn(inOrder: readonly Part[]): number {
  let [longest, run] = [0, 0];
  for (const { result } of inOrder) {
    if (result) run = result === 'won' ? run + 1 : 0;
    longest = Math.max(longest, run);
  }
  return longest;
}

/** Gives the highest value of each best, and the sum of each count. The plain game comes first. */
function achievedOver(parts: readonly Part[]): Achieved[] {
  const all: Achieved[] = [];
  for (const achieved of parts.flatMap((part) => part.achieved)) {
    const index = all.findIndex((other) => isSameAchievement(other, achieved));
    const soFar = all[index];
    if (!soFar) all.push(achieved);
    else if (achieved.kind === 'count')
      all[index] = { ...soFar, value: soFar.value + achieved.value };
    else if (achieved.value > soFar.value) all[index] = achieved;
  }
  const orderOf = ({ kind, variant = '' }: Achieved) => `${kind} ${variant}`;
  return all.sort((a, b) => orderOf(a).localeCompare(orderOf(b)));
}

/** The parts must all be of one person and one game. */
export function figuresOf(parts: readonly Part[]) {
  // Only a fresh game sets a best, or makes or ends a run. With known dice, anybody could.
  const fresh = firstOnEachSeed(parts).filter((part) => part.isFinished && !part.hasChosenDice);
  return {
    ...countResults(parts),
    cups: parts.filter(({ hasWonCup }) => hasWonCup).length,
    leftUnfinished: parts.filter(({ isLeftUnfinished }) => isLeftUnfinished).length,
    longestRun: longestRunIn(fresh),
    achieved: achievedOver(fresh),
  };
}
