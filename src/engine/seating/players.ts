/** A seat is an index into the players. The screen, records and JSON count from 1 instead. */
export type Seat = number;

/** Whoever plays a seat of a game. */
export interface Player {
  readonly name: string;
  /** How the computer plays this seat, or null for a person. */
  readonly strategy: string | null;
  /** Points that are banked before the game begins. */
  readonly headStart: number;
  /** The games that they have won at this table, before this one. */
  readonly wins: number;
  /** If this is a computer that plays for a person who has left, this is that person's name. */
  readonly standsInFor?: string;
}

export const isStrategyFile = (name: string): boolean => /\.[cm]?js$/i.test(name);

/**
 * This is the strategy of any seat that a strategy file plays. It names no file, so opening a
 * record can never run one.
 */
export const fileStrategy = 'file';

/** Whether a strategy file played a seat. Such a game can be replayed, but not resumed. */
export const hasFileSeat = (players: readonly Player[]): boolean =>
  players.some(({ strategy }) => strategy === fileStrategy);

export const countPeople = (players: readonly Player[]): number =>
  players.filter(({ strategy }) => strategy === null).length;

export const startScoresOf = (players: readonly Player[]): number[] =>
  players.map(({ headStart }) => headStart);

export const hasHeadStarts = (players: readonly Player[]): boolean =>
  players.some(({ headStart }) => headStart);

/** Gives the seat with the highest score, or null if two seats share it. */
export function leaderOf(scores: readonly number[]): Seat | null {
  const best = Math.max(...scores);
  return scores.indexOf(best) === scores.lastIndexOf(best) ? scores.indexOf(best) : null;
}

/** A table at which one person plays one computer. */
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
