import { BadValue } from '../common/index.js';

/** A variation of a game's rules. It is a flag, a field of the record, and a line of setup. */
export interface Setting<Value = unknown> {
  /** The flag, as commander writes it. The setting's key must be the same name in camel case. */
  readonly flag: string;
  readonly help: string;
  /** A setting that is only on or off has no `parse`. */
  parse?(this: void, text: string): Value;
  readonly default: Value;
  /** The label of its line in setup. For a number, any other value can be typed too. */
  readonly label: string;
  readonly offeredValues: readonly { value: Value; label: string; description?: string }[];
  /** If this is set, records and JSON leave the setting out while it has its default. */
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
