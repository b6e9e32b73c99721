// Commands and flags as data, so that a game can bring its own without knowing commander.
import { parseWhole } from './parse.js';
import type { Studied } from './strategy-files.js';
import type { Work } from './work.js';

export interface Flag<Value = unknown> {
  /** As commander writes it. Its key in a set of flags is its name in camel case. */
  readonly flag: string;
  readonly help: string;
  /** Left out for a switch. */
  parse?(this: void, text: string, earlier?: Value): Value;
  readonly default?: Value;
  readonly conflicts?: string[];
}

export type Flags = Readonly<Record<string, Flag | undefined>>;

/** What was given for a set of flags, checked. */
export type Given<F> = {
  readonly [Key in keyof F]?: NonNullable<F[Key]> extends { parse(text: string): infer Value }
    ? Value
    : boolean;
};

/** A variation of a game's rules. It is a flag, a field of the record, and a line of setup. */
export interface Setting<Value = unknown> extends Flag<Value> {
  readonly default: Value;
  /** Its line in setup, with the values on offer. For a number, any other can be typed. */
  readonly label?: string;
  readonly offers?: readonly { value: Value; label: string; description?: string }[];
  /** Version 1 of the record holds only its default. */
  readonly needsVersion2?: boolean;
}

export type Settings<S> = { readonly [Key in keyof S]: Setting<S[Key]> };

export const settingsIn = (settings: object) => Object.entries(settings) as [string, Setting][];

export const withDefaults = <S>(settings: Settings<S>, given: object): S =>
  Object.fromEntries(
    settingsIn(settings).map(([key, flag]) => [key, Reflect.get(given, key) ?? flag.default]),
  ) as S;

export interface Command<F = Flags> {
  readonly usage: string;
  readonly about: string;
  readonly example: string;
  readonly notes?: string;
  readonly flags: F;
}

/** The result of a command, for scripts and for people. */
export interface Report {
  readonly json: unknown;
  lines(columns: number): string[];
  /** A row of headings, and the rows. */
  readonly csv?: () => readonly (readonly (string | number | boolean | null)[])[];
  /** Part of the job was not done. This is said after the report, and the exit code is 1. */
  readonly failure?: string;
}

/** What a game's command gets besides its flags. */
export interface Call {
  readonly args: readonly string[];
  readonly format: 'text' | 'json' | 'csv';
  readonly warn: (message: string) => void;
  readonly exists: (path: string) => boolean;
  /** The strategy files directly in a folder, or undefined if the path is no folder. */
  readonly filesIn: (path: string) => string[] | undefined;
  readonly study: (files: readonly string[], settings: object) => Promise<Studied[]>;
}

export interface GameCommand<F = Flags> extends Command<F> {
  readonly under?: 'odds';
  /** Its report can be a spreadsheet. */
  readonly hasCsv?: boolean;
  run(given: Given<F>, call: Call): Promise<Work<Report>>;
}

/** Checks `run` against the command's own flags. */
export const gameCommand = <F extends Flags>(command: GameCommand<F>): GameCommand => command;

export const wholeFlag = (flag: string, help: string, least: number, most: number) => ({
  flag,
  help,
  parse: (text: string) => parseWhole(text, 'It', least, most),
});
