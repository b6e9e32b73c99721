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

/** The types as the rest of the program sees them: it can pass values on, but not make any up. */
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
  /** Flags for the example in the help. */
  readonly example: string;
  readonly seats: {
    readonly least: number;
    readonly most: number;
    readonly anySeatMayStart?: boolean;
  };
  /** How many of the seats people take by default. */
  readonly people: number;
  readonly settings: Settings<T['settings']>;
  /** Why these settings cannot go together, if they cannot. */
  readonly problemWithSettings?: (settings: T['settings']) => string | undefined;
  /** Set for a game in which seats can have head starts, which must be less than this. */
  readonly goalOf?: (settings: T['settings']) => number;
  readonly moves: NonEmptyList<Move<T>>;
  readonly rules: Rules<T>;
  /** The strategies offered in setup. The first is the default. */
  readonly opponents: NonEmptyList<Opponent>;
  /** Checks a strategy's name and gives its usual spelling, if more exist than are offered. */
  readonly parseOpponent?: (text: string) => string;
  /** A few words for a strategy that is not on offer, such as "stands on 20". */
  readonly describeStrategy?: (strategy: string) => string;
  readonly computer: (strategy: string, settings: T['settings']) => Work<Computer<T>>;
  readonly endings?: readonly DemoEnding<T>[];
  readonly challenge?: Challenge;
}

export interface Opponent {
  /** The strategy, as in flags and records. */
  readonly name: string;
  /** The character that setup offers. */
  readonly title?: string;
  readonly description: string;
  /** For three or more seats, where the description would not be true. */
  readonly descriptionForMany?: string;
  /** Its place in the game with the default rules, from 1 for the weakest. */
  readonly strength?: number;
}

/** A computer that has a character of its own, such as Mouse. */
export interface TitledOpponent extends Opponent {
  readonly title: string;
}

export interface Move<T extends GameTypes = ErasedTypes> {
  /** The typed word. */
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
  /** Null in a draw, and until the game is over. */
  readonly winner: Seat | null;
}

export type Computer<T extends GameTypes = ErasedTypes> = (state: T['state']) => T['move'];

export interface DemoEnding<T extends GameTypes = ErasedTypes> {
  readonly name: string;
  readonly matches: (finished: Snapshot<T>) => boolean;
}

/** Questions to pass before play. They never touch the game's dice or its record. */
export interface Challenge {
  readonly help: string;
  run(seed: string, dialogue: LoginDialogue): Promise<void>;
  /** How a demo acts it out. */
  demoSteps(seed: string): LoginStep[];
}

export interface LoginStep {
  /** The first says what is going on. Any others say what the tiles show. */
  readonly lines: readonly string[];
  readonly tiles: LoginTiles;
}

export interface LoginDialogue {
  /** Somebody is at the keyboard. */
  readonly interactive: boolean;
  /** The tiles are drawn, so what they hold need not be said. */
  readonly drawsTiles: boolean;
  /** Says what holds for the whole login. A board keeps it in view. */
  readonly introduce: (line: string) => void;
  readonly say: (line: string) => void;
  /** Nothing that is typed at a terminal is shown. */
  readonly askSecret: (question: string, tiles: LoginTiles) => Promise<string>;
}

/** The positions of a password, counted from 0. */
export interface LoginTiles {
  /** What each shows, or a space. */
  readonly characters: readonly string[];
  /** Those of this attempt, and the one that is asked for now. */
  readonly wanted: readonly number[];
  readonly asked?: number;
}

/** What players call a computer. Undefined in a game that has only one kind. */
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
