import type { Work } from '../common/index.js';
import type { ErasedTypes, Face, GameTypes, Seat, Snapshot } from '../engine/index.js';
import type { Sentence } from './sentence.js';

/** A game in words and numbers. The interfaces lay them out, and the board sets them moving. */
export type View<T extends GameTypes = ErasedTypes> = CommonView<T> & (RaceView<T> | RoundsView<T>);

interface CommonView<T extends GameTypes> {
  /** Given a state, it may also say how far the game has got. */
  readonly heading: (settings: T['settings'], state?: T['state']) => string;
  /** The rules, a paragraph at a time. */
  readonly help: (settings: T['settings']) => string[];
  /** Where the player to move stands. */
  readonly situation: (snapshot: Snapshot<T>) => Sentence;
  readonly news: (event: T['event'], after: Snapshot<T>) => News;
  /** Left out, the felt has the dice and the sentence that tells of them. */
  readonly felt?: FeltView<T>;
  /** Words for a button, where they say more than the move's label. */
  readonly button?: (snapshot: Snapshot<T>, move: T['move']) => string | undefined;
  /** It may have line breaks. `isWatching` is set in a demo or a replay, where nobody plays. */
  readonly hint: (snapshot: Snapshot<T>, isWatching?: boolean) => Work<Sentence>;
  /** Two or three true sentences about a finished game, for the banner. */
  readonly highlights: (finished: Snapshot<T>) => Sentence[];
}

/** For a race to a goal, in which each seat has a lane. */
export interface RaceView<T extends GameTypes = ErasedTypes> {
  readonly kind: 'race';
  readonly lane: (snapshot: Snapshot<T>, seat: Seat) => Lane;
}

/** For a game in rounds, which has a scorecard. */
export interface RoundsView<T extends GameTypes = ErasedTypes> {
  readonly kind: 'rounds';
  /** The rounds, and after them any that were added, such as a tiebreaker. */
  readonly scorecard: (snapshot: Snapshot<T>) => ScorecardPart[];
  /** The same for a screen reader. */
  readonly recap: (finished: Snapshot<T>) => Sentence[];
  /** Who is ahead, unless the news has just said so, and what a last throw needs. */
  readonly outlook: (snapshot: Snapshot<T>) => Sentence[];
}

export interface News {
  /** The first says what the step did. A board draws that, and shows only the others. */
  readonly sentences: readonly Sentence[];
  /** Set when the step deserves a moment before play moves on. */
  readonly specialThrow?: SpecialThrow;
  /** What follows from the step, such as the end of a round. A board shows these in place of the sentences, one by one. */
  readonly announcements?: readonly Announcement[];
}

export interface SpecialThrow {
  readonly mood: 'good' | 'bad';
  /** A short word, such as "Bust!" */
  readonly exclamation: string;
  /** The best that the game has. Its word comes in large letters, with stars. */
  readonly isGreat?: boolean;
}

export interface Announcement {
  readonly words: Sentence;
  /** A short word for large letters, if it deserves them. */
  readonly exclamation?: string;
}

export interface FeltView<T extends GameTypes = ErasedTypes> {
  /** Before the next throw. It stays while those dice roll, and so cannot give them away. */
  readonly beforeThrow: (snapshot: Snapshot<T>) => FeltFacts;
  readonly after: (event: T['event'], snapshot: Snapshot<T>) => FeltFacts;
}

/** What lies on the felt beside the latest dice. */
export interface FeltFacts {
  /** The throws that came before in this turn, and how the turn adds up. */
  readonly earlierThrows?: readonly (readonly Face[])[];
  readonly sumSoFar?: string;
  /** A sentence or two, for when there are no earlier throws. */
  readonly words?: Sentence;
  /** Chances to compare, each with a bar. */
  readonly chances?: readonly MoveChance[];
  /** The points in hand. They are seen to count down when they are lost or banked. */
  readonly hand?: number;
  /** What the throw was worth, in a game with no hand. */
  readonly points?: number;
  /** Two short lines, which say in words what the large number means. */
  readonly caption?: readonly Sentence[];
  /** Short lines to look things up in, and the one that applies now. */
  readonly pointsList?: { readonly rows: readonly string[]; readonly highlighted?: number };
}

export interface MoveChance {
  readonly label: string;
  readonly chance: number;
  readonly isBest: boolean;
}

/** Where one player stands in a race. */
export interface Lane {
  readonly score: number;
  /** The word that follows the score, such as "banked". */
  readonly label: string;
  readonly goal: number;
  /** Points that are not safe yet. */
  readonly hand?: number;
  /** The part of the score that was given and not won. */
  readonly headStart?: number;
  readonly lastTurn?: { readonly throws: string; readonly outcome: string };
}

export interface ScorecardPart {
  /** What stands before the number of each round, in full and in short. */
  readonly title: string;
  readonly shortTitle: string;
  readonly rounds: number;
  /** One for each seat. */
  readonly rows: readonly ScorecardRow[];
}

export interface ScorecardRow {
  readonly throws: readonly ScorecardThrow[];
  readonly total: number;
  readonly hasStopped: boolean;
}

export interface ScorecardThrow {
  readonly faces: readonly Face[];
  readonly points: number;
  /** The player's total after it. */
  readonly total: number;
  /** Its dice stand out from the others. */
  readonly isSpecial: boolean;
}
