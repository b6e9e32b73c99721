// A table at which one person plays one computer.
import type { Player, Seat } from './players.js';

export interface SoloGame {
  readonly name: string;
  readonly seat: Seat;
  /** How the computer plays. */
  readonly strategy: string;
}

export function soloGameOf(players: readonly Player[]): SoloGame | undefined {
  const seat = players.findIndex(({ strategy }) => strategy === null);
  const strategy = players[1 - seat]?.strategy;
  if (players.length !== 2 || !strategy) return undefined;
  return { name: players[seat]!.name, seat, strategy };
}
