import type { Erased, Types } from './game.js';
import type { Seat } from './players.js';
import type { Snapshot } from './snapshot.js';
import type { Work } from './work.js';

/** A game in words and numbers. The front ends lay them out, and the board sets them moving. */
export interface View<T extends Types = Erased> {
  readonly heading: (settings: T['settings']) => string;
  /** The rules, a paragraph at a time. */
  readonly help: (settings: T['settings']) => string[];
  /** Where the player to move stands, as a sentence. */
  readonly situation: (snapshot: Snapshot<T>) => string;
  readonly news: (event: T['event'], after: Snapshot<T>) => News;
  readonly panel: (snapshot: Snapshot<T>, seat: Seat) => Panel;
  /** What this seat has at stake. Left out, that is its score. */
  readonly stake?: (snapshot: Snapshot<T>, seat: Seat) => Stake;
  /** Words for a button, where they say more than the move's label. */
  readonly button?: (state: T['state'], move: T['move']) => string | undefined;
  readonly hint: (snapshot: Snapshot<T>) => Work<string>;
  /** Two or three true sentences about a finished game, for the banner. */
  readonly highlights: (finished: Snapshot<T>) => string[];
}

export interface News {
  readonly sentences: readonly string[];
  /** Set when the step ended a turn: the line that it leaves above the board. */
  readonly turnLine?: string;
  /** Set when the step deserves a moment before play moves on. */
  readonly moment?: Moment;
}

export interface Moment {
  readonly mood: 'good' | 'bad';
  /** A short word, for large letters. */
  readonly shout: string;
  /** The best that the game has. */
  readonly isGreat?: boolean;
}

/** One player's part of the board. */
export interface Panel {
  /** What the game calls its score. */
  readonly label: string;
  readonly score: number;
  /** The score that fills the bar, and points that are not safe yet. */
  readonly goal: number;
  readonly atRisk?: number;
  /** A few words. */
  readonly status?: string;
  /** Fewer still, to follow the score in the smallest windows. */
  readonly brief?: string;
  /** More lines, where there is room. */
  readonly details?: readonly string[];
}

/** The large number beside the dice. */
export interface Stake {
  readonly number: number;
  /** A few words on what it is. */
  readonly caption: string;
  /** Up to five short lines beside it. */
  readonly aside?: readonly string[];
}

/** A position to practise, in words. */
export interface Puzzle {
  readonly json: object;
  readonly question: readonly string[];
  /** The name of the best move. */
  readonly best: string;
  answer(move: string, columns: number): string[];
}
