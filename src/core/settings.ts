import type { Game, Setting } from './game.js';
import { parseWord } from './parse.js';

export const settingsOf = (game: Game): [string, Setting][] =>
  Object.entries<Setting>({ ...game.settings });

/** A game's settings: those that `given` has, and the defaults for the rest. */
export const pickSettings = <Settings extends object>(
  game: Game<Settings>,
  given: Readonly<Record<string, unknown>>,
): Settings =>
  Object.fromEntries(
    settingsOf(game).map(([key, setting]) => [key, given[key] ?? setting.default]),
  ) as Settings;

export const parseOpponent = (game: Game, text: string): string =>
  game.parseOpponent?.(text) ??
  parseWord(
    text,
    game.opponents.map(({ name }) => name),
  );
