import { type DemoEnding, type Snapshot, snapshotsOf } from '../../engine/index.js';
import { type Pig, rules } from './rules.js';

/** Gives the most by which the winner ever trailed the leader, apart from head starts. */
export function largestDeficitOf(finished: Snapshot<Pig>): number {
  const winner = rules.result(finished.state).winner ?? 0;
  const deficits = snapshotsOf(finished).map(
    ({ state: { scores } }) => Math.max(...scores) - scores[winner]!,
  );
  return Math.max(...deficits) - deficits[0]!;
}

export const endings: DemoEnding<Pig>[] = [
  {
    name: 'close',
    matches: ({ state: { scores, goal } }) =>
      scores.filter((score) => 10 * score >= 9 * goal).length > 1,
  },
  {
    name: 'comeback',
    matches: (finished) => 2 * largestDeficitOf(finished) >= finished.state.goal,
  },
];
