import type { Face } from './dice.js';
import type { Erased, Types } from './game.js';
import type { Seat } from './players.js';
import type { Snapshot } from './snapshot.js';

/** A game in words and numbers. The front ends lay them out. */
export interface View<T extends Types = Erased> {
  readonly heading: (settings: T['settings']) => string;
  /** The rules, a paragraph at a time. */
  readonly help: (settings: T['settings']) => string[];
  /** Where the player to move stands, as a sentence. */
  readonly situation: (snapshot: Snapshot<T>) => string;
  readonly news: (event: T['event'], after: Snapshot<T>) => News;
  readonly panel: (snapshot: Snapshot<T>, seat: Seat) => Panel;
  /** Words for a button, where they say more than the move's label. */
  readonly button?: (state: T['state'], move: T['move']) => string | undefined;
}

export interface News {
  readonly sentences: readonly string[];
  /** Set when the step ended a turn: the line that it leaves above the board. */
  readonly turnLine?: string;
  /** Set when the step deserves a moment before play moves on. */
  readonly moment?: 'good' | 'bad';
}

/** One player's part of the board. Where room is short, the board drops dice, then details. */
export interface Panel {
  /** Up to five short lines, beside the dice. */
  readonly facts: readonly string[];
  /** Null draws a die that has not been thrown. */
  readonly dice: readonly (Face | null)[];
  /** Moves the dice aside, so that two equal rolls in a row look like two rolls. */
  readonly nudged?: boolean;
  readonly details?: readonly string[];
  /** The shares of the goal that are safe and at risk. */
  readonly progress?: { readonly safe: number; readonly atRisk: number };
  /** The whole panel in a few words, for the smallest windows. */
  readonly brief: string;
}
