// Makes commander's options, in such a way that the compiler knows the type of each value.
import { InvalidArgumentError, Option } from 'commander';
import { BadValue, parseWhole, shortenForError } from '../common/index.js';
import { settingsIn } from '../engine/index.js';

/** The field `value` is never set. It is there only to carry the type. */
type Flag<Value> = Option & { readonly value?: Value };

/** Each key must be its option's name in camel case, as commander gives it. */
export type Flags = Readonly<Record<string, Option | undefined>>;

/** The values that a command line gave for a set of flags. */
export type FlagValues<F> = {
  readonly [Key in keyof F]?: NonNullable<F[Key]> extends Flag<infer Value> ? Value : never;
};

export const switchFlag = (flag: string, help: string): Flag<boolean> => new Option(flag, help);

export const valueFlag = <Value>(
  flag: string,
  help: string,
  parse: (text: string, earlier?: Value) => Value,
): Flag<Value> =>
  new Option(flag, help).argParser((text, earlier?: Value) => {
    try {
      return parse(text, earlier);
    } catch (error) {
      throw error instanceof BadValue ? new InvalidArgumentError(error.message) : error;
    }
  });

/** commander's error names the flag, so ours can go on with "It must be". */
export const wholeFlag = (flag: string, help: string, least: number, most: number) =>
  valueFlag(flag, help, (text) => parseWhole(text, 'It', least, most));

/** A flag for each of a game's settings. */
export const settingFlags = (game: { settings: object }): object =>
  Object.fromEntries(
    settingsIn(game.settings).map(([key, { flag, help, parse, default: usual }]) => [
      key,
      parse
        ? valueFlag(flag, `${help} (default: ${String(usual)})`, parse)
        : switchFlag(flag, help),
    ]),
  );

/**
 * Shortens any long word of the command line that an error message quotes. A path is kept whole up
 * to 260 characters.
 */
export const withShortValues = (message: string, words: readonly string[]): string =>
  words
    // Of --flag=value, a message may quote only the value.
    .flatMap((word) => [word, word.slice(word.indexOf('=') + 1)])
    .filter((word) => word.length > 260 || !/[\\/]/.test(word))
    .reduce((text, word) => text.replaceAll(word, () => shortenForError(word)), message);
