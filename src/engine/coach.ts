// What a game offers beyond play, if it has choices that can be judged.
import type { Erased, Types } from './game.js';
import type { Seat } from './players.js';
import type { Snapshot } from './snapshot.js';
import type { Work } from './work.js';

/** A rating is of this many of a person's latest rated games. */
export const gamesRated = 20;

export interface Coach<T extends Types = Erased> {
  /** Gives the function that opens a rating for one person. */
  ratings(): Work<() => Rating<T>>;
  /** One line on how the people played a rated game, and how lucky they were. */
  verdict(finished: Snapshot<T>): Work<string>;
  /** The same games and seed give the same puzzles. */
  puzzles(games: readonly RatedGame<T>[], count: number, seed: string): Work<Puzzle<T>[]>;
}

export interface Rating<T extends Types = Erased> {
  /** Games come the latest first. Those beyond `gamesRated` are not looked at. */
  add(finished: Snapshot<T>, seat: Seat): void;
  /** The chance of winning that is given away in a game, on average. */
  cost(): number;
  describe(name: string): string[];
}

export interface RatedGame<T extends Types = Erased> {
  readonly id: string;
  /** When it was played, in words. */
  readonly day: string;
  readonly snapshot: Snapshot<T>;
  readonly seat: Seat;
}

export interface Puzzle<T extends Types = Erased> {
  readonly json: object;
  readonly question: readonly string[];
  readonly best: T['move'];
  answer(move: T['move'], columns: number): string[];
}
