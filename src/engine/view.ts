import type { Erased, Types } from './game.js';
import type { Seat } from './players.js';
import type { Snapshot } from './snapshot.js';
import type { Work } from './work.js';

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** A game in words and numbers. The interfaces lay them out, and the board sets them moving. */
export type View<T extends Types = Erased> = Words<T> & (PanelView<T> | ScorecardView<T>);

interface Words<T extends Types> {
  /** Given a state, it may also say how far the game has got. */
  readonly heading: (settings: T['settings'], state?: T['state']) => string;
  /** The rules, a paragraph at a time. */
  readonly help: (settings: T['settings']) => string[];
  /** Where the player to move stands, as a sentence. */
  readonly situation: (snapshot: Snapshot<T>) => string;
  readonly news: (event: T['event'], after: Snapshot<T>) => News;
  /** Words for a button, where they say more than the move's label. */
  readonly button?: (snapshot: Snapshot<T>, move: T['move']) => string | undefined;
  readonly hint: (snapshot: Snapshot<T>) => Work<string>;
  /** Two or three true sentences about a finished game, for the banner. */
  readonly highlights: (finished: Snapshot<T>) => string[];
}

/** For a race to a goal: a panel for each seat, and under them the turn that is being played. */
export interface PanelView<T extends Types = Erased> {
  readonly panel: (snapshot: Snapshot<T>, seat: Seat) => Panel;
  /** What this seat has at stake. Left out, that is its score. */
  readonly stake?: (snapshot: Snapshot<T>, seat: Seat) => Stake;
}

/** For a game in rounds: one scorecard, and under it the throw that was just made. */
export interface ScorecardView<T extends Types = Erased> {
  /** The fullest form that fits, or in any case a line for each seat. */
  readonly scorecard: (snapshot: Snapshot<T>, size: Size) => string[];
  /** What a throw was worth, as a signed number and in words that follow the thrower's name. */
  readonly worth: (event: T['event']) => { number: string; words: string };
  /** Up to five short lines beside the dice. */
  readonly aside: (settings: T['settings']) => string[];
  /** Who is ahead, unless the news has just said so, and what a last throw needs. */
  readonly outlook: (snapshot: Snapshot<T>) => string[];
}

export interface News {
  /** The first says what the step did. A board draws that, and shows only the others. */
  readonly sentences: readonly string[];
  /** Set when the step ended a turn, for a board with panels: its line among the recent turns. */
  readonly turnLine?: string;
  /** Set when the step deserves a moment before play moves on. */
  readonly moment?: Moment;
  /** What follows from the step, such as the end of a round. A scorecard's board shows each in turn. */
  readonly announcements?: readonly string[];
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
  /** The part of the score that was given and not won. */
  readonly headStart?: number;
  /** How the seat's last turn went, for when the recent turns have no room. */
  readonly lastTurn?: string;
}

/** The large number beside the dice. */
export interface Stake {
  readonly number: number;
  /** A word or two, which stand before it. */
  readonly label: string;
  /** Up to five short lines beside it. */
  readonly aside?: readonly string[];
}

/** A position to practise. */
export interface Puzzle {
  readonly json: object;
  /** Where it comes from, if that is a saved game. */
  readonly origin?: string;
  /** The position as a board shows it, with the player's own panel first, and in words. */
  readonly panels: readonly (Panel & { readonly name: string })[];
  readonly stake: Stake;
  readonly question: string;
  /** The same in the past tense, for when the next position is already on the board. */
  readonly recap: string;
  /** The name of the best move. */
  readonly best: string;
  answer(move: string, columns: number): string[];
  /** Its line among those that were missed. */
  readonly lesson: string;
}
