import type { Coach } from './coach.js';
import { type GameCommand, type Report, type Settings, withDefaults } from './command.js';
import { BadValue } from './errors.js';
import { parseWord } from './parse.js';
import type { Seat } from './players.js';
import { isOver, type Snapshot, type Step } from './snapshot.js';
import type { StrategyFiles } from './strategy-files.js';
import type { View } from './view.js';
import type { Work } from './work.js';

/** A game's own types. Every part of the game is checked against them. */
export interface Types {
  readonly settings: object;
  readonly state: unknown;
  readonly move: string;
  /** What one step did. */
  readonly event: unknown;
}

type Some<Item> = readonly [Item, ...Item[]];

declare const erased: unique symbol;

/** The types as the rest of the program sees them: it can pass values on, but not make any up. */
export type Erased = {
  readonly [Key in keyof Types]: Types[Key] & { readonly [erased]: Key };
};

/** Everything that the program knows about a game. docs/design.md shows how to add one. */
export interface Game<T extends Types = Erased> {
  /** The command, and the game's name in records. */
  readonly name: string;
  readonly title: string;
  readonly summary: string;
  /** Flags for the example in the help. */
  readonly example: string;
  readonly menuOrder: number;
  readonly seats: { readonly least: number; readonly most: number; readonly anyStarts?: boolean };
  /** How many of the seats people take by default. */
  readonly people: number;
  readonly settings: Settings<T['settings']>;
  /** Why these settings cannot go together, if they cannot. */
  readonly clash?: (settings: T['settings']) => string | undefined;
  readonly moves: Some<Move<T>>;
  readonly rules: Rules<T>;
  /** The strategies offered in setup. The first is the default. */
  readonly opponents: Some<Opponent>;
  /** Checks a strategy's name and gives its usual spelling, if more exist than are offered. */
  readonly parseOpponent?: (text: string) => string;
  /** A strategy that a release which reads only version 1 of the record would refuse. */
  readonly isLaterOpponent?: (strategy: string) => boolean;
  readonly computer: (strategy: string, settings: T['settings']) => Work<Computer<T>>;
  readonly endings?: readonly Ending<T>[];
  readonly challenge?: Challenge;
  /** Its view has a `hint`. */
  readonly hasHints?: boolean;
  /** What the winner won and with how many points, if that is not the game with their score. */
  readonly lastWords?: (state: T['state'], winner: Seat) => { won: string; points: number } | null;
  /** Its own fields in the JSON of a game. */
  readonly json?: (state: T['state']) => object;
  readonly commands?: readonly GameCommand[];
  /** Whatever draws is loaded on demand, so reading a record needs no chalk. */
  readonly loadView: () => Promise<View<T>>;
  readonly loadReview?: () => Promise<(snapshot: Snapshot<T>) => Work<Report>>;
  readonly coach?: {
    /** Whether a finished game counts towards a rating. */
    readonly rates: (finished: Snapshot<T>) => boolean;
    readonly load: () => Promise<Coach<T>>;
  };
  readonly loadStrategyFiles?: () => Promise<StrategyFiles<T>>;
  /** Why this game has no review, though others of its kind do. */
  readonly whyNoReview?: (snapshot: Snapshot<T>) => string | undefined;
}

export interface Opponent {
  /** The strategy, as in flags and records. */
  readonly name: string;
  /** The character that setup offers. */
  readonly title?: string;
  readonly description: string;
  /** For three or more seats, where the description would not be true. */
  readonly amongMany?: string;
  /** Setup lists the weakest first. */
  readonly strength?: number;
}

export interface Move<T extends Types = Erased> {
  /** The typed word. */
  readonly name: T['move'];
  readonly key: string;
  readonly label: string;
  readonly synonyms?: readonly string[];
}

export interface Rules<T extends Types> {
  readonly start: (settings: T['settings'], seats: number, first: Seat) => T['state'];
  /** Who moves next, or null when the game is over. */
  readonly turn: (state: T['state']) => Seat | null;
  /** Why the move is not allowed now, if it is not. */
  readonly refusal?: (state: T['state'], move: T['move']) => string | undefined;
  /** How many dice the move throws. */
  readonly dice: (state: T['state'], move: T['move']) => number;
  readonly apply: (state: T['state'], step: Step<T>) => { state: T['state']; event: T['event'] };
  /** The winner is null in a draw, and until the game is over. */
  readonly result: (state: T['state']) => { scores: readonly number[]; winner: Seat | null };
}

export type Computer<T extends Types = Erased> = (state: T['state']) => T['move'];

export interface Ending<T extends Types = Erased> {
  readonly name: string;
  readonly matches: (finished: Snapshot<T>) => boolean;
}

/** Questions to pass before play. They never touch the game's dice or its record. */
export interface Challenge {
  readonly help: string;
  run(seed: string, dialogue: Dialogue): Promise<void>;
  /** The lines with which a demo acts it out. */
  actOut(seed: string): string[];
}

export interface Dialogue {
  /** Somebody is at the keyboard. */
  readonly interactive: boolean;
  readonly say: (line: string) => void;
  /** Nothing that is typed is shown. A board draws the slots above the question. */
  readonly askSecret: (question: string, slots: Slots) => Promise<string>;
}

/** A row of numbered boxes, each with a character or a space, of which one is asked for. */
export interface Slots {
  readonly cells: readonly string[];
  readonly asked: number;
}

export const isRated = (snapshot: Snapshot): boolean =>
  isOver(snapshot) && Boolean(snapshot.setup.game.coach?.rates(snapshot));

export function whyNoReview(snapshot: Snapshot): string | undefined {
  const { title, loadReview, whyNoReview } = snapshot.setup.game;
  return loadReview
    ? whyNoReview?.(snapshot)
    : `${title} has no choices to review. Only the dice decide it.`;
}

/** The given settings, and the defaults for the rest. */
export function settingsFor<S extends object>(
  game: { settings: Settings<S>; clash?: (settings: S) => string | undefined },
  given: object,
): S {
  const settings = withDefaults(game.settings, given);
  const clash = game.clash?.(settings);
  if (clash) throw new BadValue(clash);
  return settings;
}

export const parseOpponent = (game: Game, text: string): string =>
  game.parseOpponent?.(text) ??
  parseWord(
    text,
    game.opponents.map(({ name }) => name),
  );
