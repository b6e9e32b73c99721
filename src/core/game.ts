import type { Face } from './dice.js';
import type { GameRecord } from './play.js';
import type { Pair, Player, Seat } from './players.js';
import type { Work } from './work.js';

/** Everything that the program knows about a game. docs/design.md shows how to add one. */
export interface Game<Settings = object, State = unknown> {
  /** The command, and the game's name in records. */
  readonly name: string;
  readonly title: string;
  readonly summary: string;
  /** Flags for the example in the help. */
  readonly example: string;
  readonly people: 1 | 2;
  readonly settings: { readonly [Key in keyof Settings]: Setting<Settings[Key]> };
  readonly moves: readonly [Move, ...Move[]];
  readonly rules: Rules<Settings, State>;
  readonly view: View<Settings, State>;
  /** The strategies offered in setup. The first is the default. */
  readonly opponents: readonly [Opponent, ...Opponent[]];
  /** Checks a strategy's name and gives its usual spelling, if more exist than are offered. */
  parseOpponent?(text: string): string;
  strategy(name: string, settings: Settings): Work<{ choose(state: State): string }>;
  readonly endings?: readonly Ending<State>[];
  readonly challenge?: Challenge;
  hint?(state: State, players: Pair<Player>): Work<string>;
  /** Loaded on demand, to keep charts and tables out of start-up. */
  loadReview?(): Promise<(record: GameRecord) => Work<Report>>;
}

/** A variation of the rules: a flag on the command line, and a field of the record. */
export interface Setting<Value = unknown> {
  /** As commander writes it. The setting's key is the flag's name in camel case. */
  readonly flag: string;
  readonly help: string;
  readonly default: Value;
  /** Left out for a switch. */
  readonly parse?: (text: string) => Value;
}

export interface Move {
  /** The typed word. Its first letter is the key. */
  readonly name: string;
  readonly label: string;
  readonly synonyms?: readonly string[];
  /** How many dice the move throws. */
  readonly dice: number;
}

export interface Rules<Settings, State> {
  start(settings: Settings): State;
  /** Who moves next, or null when the game is over. */
  turn(state: State): Seat | null;
  /** Why the move is not allowed now, if it is not. */
  refusal?(state: State, move: string): string | undefined;
  apply(state: State, move: string, faces: readonly Face[]): State;
  standing(state: State): Standing;
}

export interface Standing {
  readonly scores: Pair<number>;
  readonly tiebreak: Pair<number> | null;
  /** Null in a draw, and until the game is over. */
  readonly winner: Seat | null;
}

export interface View<Settings, State> {
  heading(settings: Settings): string;
  /** The rules, a paragraph at a time. */
  help(settings: Settings): string[];
  /** Where the player to move stands, as a sentence. */
  situation(state: State, players: Pair<Player>): string;
  /** What the last step did, if there has been one. */
  news(state: State, players: Pair<Player>): News | undefined;
  panel(state: State, seat: Seat): Panel;
  /** Words for a button, where they say more than the move's label. */
  button?(state: State, move: string): string | undefined;
}

export interface News {
  readonly seat: Seat;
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

export interface Opponent {
  readonly name: string;
  readonly description: string;
}

export interface Ending<State> {
  readonly name: string;
  /** Looks at a finished game: its last state, and all of its states in order. */
  matches(last: State, states: readonly State[]): boolean;
}

/** Questions to pass before play. They never touch the game's dice or its record. */
export interface Challenge {
  readonly help: string;
  run(
    seed: string,
    say: (line: string) => void,
    askSecret: (question: string) => Promise<string>,
  ): Promise<void>;
  /** The lines with which a demo acts it out. */
  actOut(seed: string): string[];
}

/** The result of a command, for scripts and for people. */
export interface Report {
  readonly json: unknown;
  lines(columns: number): string[];
}
