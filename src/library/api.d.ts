// The library's types as shipped. They import nothing, and index.ts is checked against them.

export type Face = 1 | 2 | 3 | 4 | 5 | 6;
export type Move = 'roll' | 'stand';
export type Variant = 'one-die' | 'two-dice' | 'big';

export interface PigRules {
  /** The default is 100. */
  readonly goal?: number;
  /** The default is `one-die`. */
  readonly variant?: Variant;
}

export interface DoublesRules {
  readonly doubleFive?: 'reset' | 'blank';
  readonly stopOnPenalty?: boolean;
}

export interface Start {
  readonly seed: string;
  /** A name for each seat. By default, Player 1 and Player 2. */
  readonly players?: readonly string[];
  /** The first dice show these faces. The seed's own dice come after them. */
  readonly dice?: readonly Face[];
}

/** A game at one point. It never changes: `play` gives the next. Seats count from 1. */
export interface Game {
  readonly game: string;
  readonly seed: string;
  readonly players: readonly string[];
  readonly first: number;
  /** The points with which each seat began. */
  readonly startScores: readonly number[];
  readonly rules: PigRules & DoublesRules;
  readonly finished: boolean;
  /** The seat to move, or null when the game is finished. */
  readonly turn: number | null;
  /** The moves that are allowed now. */
  readonly moves: readonly Move[];
  readonly scores: readonly number[];
  readonly tiebreak: readonly number[] | null;
  /** This is null in a draw, and until the game is finished. */
  readonly winner: number | null;
  /** Every face thrown so far. */
  readonly dice: readonly Face[];
  /** What a copy of the game needs in order to play on. To save a game, use `makeRecord`. */
  readonly record: string;
}

/** A game of Pig as the player to move sees it. A strategy file gets the same. */
export interface Position {
  readonly score: number;
  readonly opponentScore: number;
  readonly turnTotal: number;
  readonly goal: number;
  readonly rolls: number;
  readonly variant: Variant;
}

export type Points = Pick<Position, 'score' | 'opponentScore' | 'turnTotal'>;

/** The chances of the player to move, with perfect play on both sides. */
export interface Odds {
  readonly win: number;
  readonly roll: number;
  /** This is null with nothing in hand. */
  readonly stand: number | null;
  readonly best: Move;
}

/** A move that the rules do not allow. The message says why. */
export declare class IllegalStep extends Error {}
/** A name, seed, rule, strategy, position or record that is not valid. The message says why. */
export declare class BadValue extends Error {}

export declare function startPig(
  options: Start & PigRules & { readonly first?: number; readonly startScores?: readonly number[] },
): Game;
export declare function startDoubles(options: Start & DoublesRules): Game;
/** Makes a move for the seat whose turn it is, with the game's next dice. */
export declare function play(game: Game, move: Move): Game;
export declare function positionOf(game: Game): Position;
/** The line that the command prints, such as `Game over: Ada wins with 104 points.` */
export declare function gameOverLine(game: Game): string;

/** Each call of the result throws the seed's next die. */
export declare function seededDice(seed: string): () => Face;
/**
 * Gives a built-in strategy: `classic`, `keep-pace`, `optimal`, a title such as `mouse`, `hold:N`
 * or `rolls:N`. Only `rolls:N` needs the position's `rolls`.
 */
export declare function strategy(name: string): (position: Points & Partial<Position>) => Move;
/** Solves Pig, and gives the function that looks a position up. */
export declare function solve(rules?: PigRules): (position: Points) => Odds;

/** Reads the text or the bytes of a saved game, and checks every step. */
export declare function parseRecord(record: string | Uint8Array): Game;
export declare function makeRecord(game: Game): string;
