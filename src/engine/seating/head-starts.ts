import { BadValue } from '../../common/index.js';
import { withChange } from './changes.js';
import { playersAt, type Table } from './table.js';

/** Says why a head start at this table is too large, or gives undefined if none is. */
export function problemWithHeadStarts({ game, settings, members }: Table): string | undefined {
  const goal = game.goalOf?.(settings);
  const member = members.find(({ headStart }) => headStart >= (goal ?? 1));
  if (!member) return undefined;
  if (goal === undefined) return `${game.title} has no head starts.`;
  return `${member.name}'s head start of ${member.headStart} must be less than the goal of ${goal}.`;
}

export const withoutHeadStarts = (table: Table): Table =>
  withChange(table, { kind: 'set-head-starts', scores: table.members.map(() => 0) });

/** Gives each seat these points as its head start. An error calls the list `what`. */
export function withStartScores(table: Table, scores: readonly number[], what: string): Table {
  const { length } = playersAt(table);
  if (scores.length !== length)
    throw new BadValue(
      `${what} must have a number for each of the ${length} seats, not ${scores.length}.`,
    );
  const changed = withChange(table, { kind: 'set-head-starts', scores });
  const problem = problemWithHeadStarts(changed);
  if (problem) throw new BadValue(problem);
  return changed;
}
