// The library's types, as shipped. They stand alone, and the compiler holds index.ts to them.

export type Face = 1 | 2 | 3 | 4 | 5 | 6;
export type Move = 'roll' | 'stand';
export type Variant = 'one-die' | 'two-dice' | 'big';

export interface PigRules {
  /** 100 by default. */
  readonly goal?: number;
  /** `one-die` by default. */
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
  /** Faces to deal before the seed's own. */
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
  /** Null in a draw, and until the game is finished. */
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
  /** Null with nothing in hand. */
  readonly stand: number | null;
  readonly best: Move;
}

/** A move that the rules do not allow. The message says why. */
export declare class IllegalStep extends Error {}
/** A name, seed, rule, strategy, position or record that cannot be. The message says why. */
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
/** `classic`, `keep-pace`, `optimal`, a name such as `mouse`, `hold:N`, or `rolls:N`, which alone needs `rolls`. */
export declare function strategy(name: string): (position: Points & Partial<Position>) => Move;
/** Solves Pig, and gives the function that looks a position up. */
export declare function solve(rules?: PigRules): (position: Points) => Odds;

/** Reads the text or the bytes of a saved game, and checks every step. */
export declare function parseRecord(record: string | Uint8Array): Game;
export declare function makeRecord(game: Game): string;
