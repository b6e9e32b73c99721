import { BadValue } from '../common/index.js';

/** A variation of a game's rules. It is a flag, a field of the record, and a line of setup. */
export interface Setting<Value = unknown> {
  /** As commander writes it. The setting's key must be this name in camel case. */
  readonly flag: string;
  readonly help: string;
  /** Left out for a setting that is only on or off. */
  parse?(this: void, text: string): Value;
  readonly default: Value;
  /** Its line in setup, with the values on offer. For a number, any other can be typed. */
  readonly label: string;
  readonly offeredValues: readonly { value: Value; label: string; description?: string }[];
  /** Records and JSON leave it out while it has its default. */
  readonly omitsDefault?: boolean;
}

export type Settings<S> = { readonly [Key in keyof S]: Setting<S[Key]> };

export const settingsIn = (settings: object) => Object.entries(settings) as [string, Setting][];

export const withDefaults = <S>(settings: Settings<S>, given: object): S =>
  Object.fromEntries(
    settingsIn(settings).map(([key, flag]) => [key, Reflect.get(given, key) ?? flag.default]),
  ) as S;

/** The given settings, and the defaults for the rest. Throws if they cannot go together. */
export function settingsFor<S extends object>(
  game: { settings: Settings<S>; problemWithSettings?: (settings: S) => string | undefined },
  given: object,
): S {
  const settings = withDefaults(game.settings, given);
  const problem = game.problemWithSettings?.(settings);
  if (problem) throw new BadValue(problem);
  return settings;
}
