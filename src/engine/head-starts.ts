import { BadValue } from './errors.js';
import type { Table } from './snapshot.js';

/** Why a head start at this table is too large, if one is. */
export function headStartClash({ game, settings, players }: Table): string | undefined {
  const goal = game.goalOf?.(settings);
  const player = players.find(({ headStart = 0 }) => headStart >= (goal ?? 1));
  if (!player) return undefined;
  if (goal === undefined) return `${game.title} has no head starts.`;
  return `${player.name}'s head start of ${player.headStart} must be less than the goal of ${goal}.`;
}

export const withoutHeadStarts = (table: Table): Table => ({
  ...table,
  players: table.players.map((player) => ({ ...player, headStart: undefined })),
});

/** The table with these points banked from the start. `what` names them in an error. */
export function withStartScores(table: Table, scores: readonly number[], what: string): Table {
  const { length } = table.players;
  if (scores.length !== length)
    throw new BadValue(
      `${what} must have a number for each of the ${length} seats, not ${scores.length}.`,
    );
  const players = table.players.map((player, seat) => ({
    ...player,
    headStart: scores[seat] || undefined,
  }));
  const clash = headStartClash({ ...table, players });
  if (clash) throw new BadValue(clash);
  return { ...table, players };
}
