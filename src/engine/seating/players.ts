/** An index into the list of players. Players, records and JSON count seats from 1. */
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
  /** Set for a computer that plays the seat of a person who has left. It is that person's name. */
  readonly standsInFor?: string;
}

export const isStrategyFile = (name: string): boolean => /\.[cm]?js$/i.test(name);

/** The strategy of a seat that a file plays. It names no file, so a record can never load one. */
export const fileStrategy = 'file';

/** Such a game can be replayed, but nothing can play it on. */
export const hasFileSeat = (players: readonly Player[]): boolean =>
  players.some(({ strategy }) => strategy === fileStrategy);

export const countPeople = (players: readonly Player[]): number =>
  players.filter(({ strategy }) => strategy === null).length;

export const startScoresOf = (players: readonly Player[]): number[] =>
  players.map(({ headStart }) => headStart);

export const hasHeadStarts = (players: readonly Player[]): boolean =>
  players.some(({ headStart }) => headStart);

/** The seat with the highest score, unless it is shared. */
export function leaderOf(scores: readonly number[]): Seat | null {
  const best = Math.max(...scores);
  return scores.indexOf(best) === scores.lastIndexOf(best) ? scores.indexOf(best) : null;
}
