import { parseWord, type Work } from '../common/index.js';
import type { Seat } from './seating/players.js';
import type { Settings } from './settings.js';
import type { Snapshot, Step } from './snapshot.js';

/** A game's own types. Every part of the game is checked against them. */
export interface GameTypes {
  readonly settings: object;
  readonly state: unknown;
  readonly move: string;
  /** What one step did. */
  readonly event: unknown;
}

type NonEmptyList<Item> = readonly [Item, ...Item[]];

declare const erased: unique symbol;

/**
 * A game's types as the code outside its folder sees them. That code can pass values on, but cannot
 * make one up.
 */
export type ErasedTypes = {
  readonly [Key in keyof GameTypes]: GameTypes[Key] & { readonly [erased]: Key };
};

/** What a game is, apart from how it looks. docs/adding-a-game.md shows how to write one. */
export interface Game<T extends GameTypes = ErasedTypes> {
  /** The command, and the game's name in records. */
  readonly name: string;
  readonly title: string;
  /** The title of the variant that these settings choose, if the game has variants. */
  readonly variantTitle?: (settings: T['settings']) => string;
  readonly summary: string;
  /** The flags of the example in the command's help. */
  readonly example: string;
  readonly seats: {
    readonly least: number;
    readonly most: number;
    readonly anySeatMayStart?: boolean;
  };
  /** How many of the seats people take by default. */
  readonly people: number;
  readonly settings: Settings<T['settings']>;
  /** Says why these settings cannot go together, or gives undefined if they can. */
  readonly problemWithSettings?: (settings: T['settings']) => string | undefined;
  /** Gives the points that win, in a game that allows head starts. Each must be less. */
  readonly goalOf?: (settings: T['settings']) => number;
  readonly moves: NonEmptyList<Move<T>>;
  readonly rules: Rules<T>;
  /** The strategies offered in setup. The first is the default. */
  readonly opponents: NonEmptyList<Opponent>;
  /**
   * Checks a strategy's name and gives its usual spelling. A game needs this only if it has
   * strategies besides `opponents`.
   */
  readonly parseOpponent?: (text: string) => string;
  /** Gives a few words for a strategy that is not among `opponents`, such as "stands on 20". */
  readonly describeStrategy?: (strategy: string) => string;
  /** Prepares a computer for this strategy. That is slow if the game has to be solved. */
  readonly computer: (strategy: string, settings: T['settings']) => Work<Computer<T>>;
  readonly endings?: readonly DemoEnding<T>[];
  readonly challenge?: Challenge;
}

export interface Opponent {
  /** The name of the strategy, as flags and records spell it. */
  readonly name: string;
  /** What setup calls this computer, such as Mouse. */
  readonly title?: string;
  readonly description: string;
  /** This replaces the description at three or more seats, where that would not be true. */
  readonly descriptionForMany?: string;
  /** Its rank among the computers under the default rules, from 1 for the weakest. */
  readonly strength?: number;
}

/** A computer that has a character of its own, such as Mouse. */
export interface TitledOpponent extends Opponent {
  readonly title: string;
}

export interface Move<T extends GameTypes = ErasedTypes> {
  /** The word that a player types for the move. */
  readonly name: T['move'];
  readonly key: string;
  readonly label: string;
  readonly synonyms?: readonly string[];
}

export interface Rules<T extends GameTypes> {
  readonly start: (
    settings: T['settings'],
    seats: number,
    first: Seat,
    scores?: readonly number[],
  ) => T['state'];
  /** Who moves next, or null when the game is over. */
  readonly turn: (state: T['state']) => Seat | null;
  /** Why the move is not allowed now, if it is not. */
  readonly refusal?: (state: T['state'], move: T['move']) => string | undefined;
  /** How many dice the move throws. */
  readonly dice: (state: T['state'], move: T['move']) => number;
  readonly apply: (state: T['state'], step: Step<T>) => { state: T['state']; event: T['event'] };
  readonly result: (state: T['state']) => Result;
}

export interface Result {
  readonly scores: readonly number[];
  /** The points of a tiebreaker, once one has begun. */
  readonly tiebreak?: readonly number[];
  /** This is null in a draw, and until the game is over. */
  readonly winner: Seat | null;
}

export type Computer<T extends GameTypes = ErasedTypes> = (state: T['state']) => T['move'];

/** A way for a game to end that `demo --ending` can search for. */
export interface DemoEnding<T extends GameTypes = ErasedTypes> {
  readonly name: string;
  readonly matches: (finished: Snapshot<T>) => boolean;
}

/** Questions that come before play. They never use the game's dice, and are not in its record. */
export interface Challenge {
  readonly help: string;
  run(seed: string, dialogue: LoginDialogue): Promise<void>;
  /** Gives the stages in which a demo shows the challenge being passed. */
  demoStages(seed: string): LoginStage[];
}

export interface LoginStage {
  /** The first line says what is going on. Any others say the tiles, if those are not drawn. */
  readonly lines: readonly string[];
  readonly tiles: LoginTiles;
}

export interface LoginDialogue {
  /** Somebody is at the keyboard. */
  readonly interactive: boolean;
  /** The tiles are drawn, so what they hold need not be said. */
  readonly drawsTiles: boolean;
  /** Gives a line that applies to the whole login. The board keeps it in view. */
  readonly introduce: (line: string) => void;
  readonly say: (line: string) => void;
  /** Asks a question whose answer is hidden as it is typed at a terminal. */
  readonly askSecret: (question: string, tiles: LoginTiles) => Promise<string>;
}

/** A tile for each position of the password. The positions are counted from 0. */
export interface LoginTiles {
  /** The character on each tile, or a space if it is blank. */
  readonly characters: readonly string[];
  /** This is set once the player has asked to see the password. It is written above the tiles. */
  readonly password?: string;
  /** The positions that this attempt asks for. `asked` is the one that is being asked for now. */
  readonly wanted: readonly number[];
  readonly asked?: number;
}

/** Gives what players call this computer, or undefined in a game that has only one computer. */
export const opponentTitle = <T extends GameTypes>(game: Game<T>, strategy: string) =>
  game.opponents.find(({ name }) => name === strategy)?.title ?? game.describeStrategy?.(strategy);

/** The computers on offer, the weakest first. */
export const opponentsInOrder = <Each extends Opponent>(game: {
  opponents: readonly Each[];
}): Each[] => game.opponents.toSorted((a, b) => (a.strength ?? 0) - (b.strength ?? 0));

export const parseOpponent = <T extends GameTypes>(game: Game<T>, text: string): string =>
  game.parseOpponent?.(text) ??
  parseWord(
    text,
    game.opponents.map(({ name }) => name),
  );

/** A step or a change of players that the rules do not allow. */
export class IllegalStep extends Error {
  override name = 'IllegalStep';
}
