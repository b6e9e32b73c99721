import type { Work } from '../common/index.js';
import type { ErasedTypes, Face, GameTypes, Seat, Snapshot } from '../engine/index.js';
import type { Achievement } from './achievement.js';
import type { RulesFacts } from './rules-facts.js';
import type { Sentence } from './sentence.js';

/** A view describes a game in words and numbers, which the interfaces lay out and animate. */
export type View<T extends GameTypes = ErasedTypes> = CommonView<T> & (RaceView<T> | RoundsView<T>);

interface CommonView<T extends GameTypes> {
  /**
   * Gives the game's title with its settings. If it is given a state, it may also say how far the
   * game has got.
   */
  readonly heading: (settings: T['settings'], state?: T['state']) => string;
  /** Explains the game as it is played with these settings. */
  readonly rules: (settings: T['settings']) => RulesFacts;
  /** Explains the variants or the house rules that setup offers. */
  readonly otherRules?: readonly RulesFacts[];
  /** Says where the player to move stands. */
  readonly situation: (snapshot: Snapshot<T>) => Sentence;
  readonly news: (event: T['event'], after: Snapshot<T>) => News;
  /** Without this, the felt shows the dice and the first sentence of the news. */
  readonly felt?: FeltView<T>;
  /** Gives the words for a move's button, or undefined to use the move's label. */
  readonly button?: (snapshot: Snapshot<T>, move: T['move']) => string | undefined;
  /** A hint may have line breaks. With `isAlwaysOn`, every move gets one and none is counted. */
  readonly hint: (snapshot: Snapshot<T>, isAlwaysOn?: boolean) => Work<Sentence>;
  /** Setup says this while hints are on, if they cost the player anything. */
  readonly costOfHints?: string;
  /** Two or three true sentences about a finished game, for the banner. */
  readonly highlights: (finished: Snapshot<T>) => Sentence[];
  readonly achievements?: readonly Achievement<T>[];
}

/** The view of a race to a goal, in which each seat has a lane. */
export interface RaceView<T extends GameTypes = ErasedTypes> {
  readonly kind: 'race';
  readonly lane: (snapshot: Snapshot<T>, seat: Seat) => Lane;
}

/** The view of a game in rounds, which has a scorecard. */
export interface RoundsView<T extends GameTypes = ErasedTypes> {
  readonly kind: 'rounds';
  /** Gives the usual rounds as one part, and any added ones, such as a tiebreaker, as another. */
  readonly scorecard: (snapshot: Snapshot<T>) => ScorecardPart[];
  /** Gives the scorecard in sentences, for a screen reader. */
  readonly recap: (finished: Snapshot<T>) => Sentence[];
  /** Says who is ahead, unless the news has just said so, and what a last throw needs. */
  readonly outlook: (snapshot: Snapshot<T>) => Sentence[];
}

export interface News {
  /** The first sentence says what the step did. The board draws that one on the felt instead. */
  readonly sentences: readonly Sentence[];
  /** This is set for a throw such as a bust, on which play pauses before it moves on. */
  readonly specialThrow?: SpecialThrow;
  /**
   * These say what follows from the step, such as the end of a round. The board shows them one by
   * one, in place of the sentences.
   */
  readonly announcements?: readonly Announcement[];
}

export interface SpecialThrow {
  readonly mood: 'good' | 'bad';
  /** A short word, such as "Bust!" */
  readonly exclamation: string;
  /** This is set for the game's best throw, whose exclamation is in large letters with stars. */
  readonly isGreat?: boolean;
}

export interface Announcement {
  readonly words: Sentence;
  /** A short word to show in large letters, if the announcement deserves them. */
  readonly exclamation?: string;
}

export interface FeltView<T extends GameTypes = ErasedTypes> {
  /** Gives the felt before the next throw. It stays while the dice roll, to give nothing away. */
  readonly beforeThrow: (snapshot: Snapshot<T>) => FeltFacts;
  readonly after: (event: T['event'], snapshot: Snapshot<T>) => FeltFacts;
}

/** What lies on the felt beside the latest dice. */
export interface FeltFacts {
  /** The throws that came before in this turn. `sumSoFar` shows how they add up. */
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
  /** Short lines that say what each throw is worth. The one that applies now is `highlighted`. */
  readonly pointsList?: { readonly rows: readonly string[]; readonly highlighted?: number };
}

export interface MoveChance {
  readonly label: string;
  readonly chance: number;
  /** The chance as it is written, such as "57.3%". */
  readonly figure: string;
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
  /** The word before each round's number, such as Round. `shortTitle` is for narrow windows. */
  readonly title: string;
  readonly shortTitle: string;
  readonly rounds: number;
  /** There is one row for each seat. */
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
  /** If this is set, its dice stand out from the others. */
  readonly isSpecial: boolean;
}
