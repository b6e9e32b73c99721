import { type Command, InvalidArgumentError, Option } from 'commander';
import { type Face, parseDice, parseSeed } from '../core/dice.js';
import { BadValue } from '../core/errors.js';
import type { Game } from '../core/game.js';
import { limits } from '../core/limits.js';
import { parseWhole, parseWord } from '../core/parse.js';
import { parseName } from '../core/players.js';
import { parseOpponent, settingsOf } from '../core/settings.js';
import { listed } from '../core/words.js';
import type { LookFlags } from '../terminal/appearance.js';

/** The flags that were given, checked. A game's own settings are among them, under their keys. */
export interface Flags extends LookFlags {
  readonly players?: 1 | 2;
  readonly player1?: string;
  readonly player2?: string;
  readonly opponent?: string;
  readonly seed?: string;
  readonly dice?: readonly Face[];
  readonly yes?: boolean;
  readonly pace?: number;
  readonly record?: string;
  readonly save?: boolean;
  readonly hints?: boolean;
  readonly json?: boolean;
  readonly ending?: string;
  readonly limit?: number;
  readonly all?: boolean;
  readonly score?: number;
  readonly against?: number;
  readonly turn?: number;
  readonly chart?: boolean;
  readonly [setting: string]: unknown;
}

function valued<Value>(
  flag: string,
  help: string,
  parse: (text: string, earlier?: Value) => Value,
): Option {
  return new Option(flag, help).argParser((text: string, earlier?: Value) => {
    try {
      return parse(text, earlier);
    } catch (error) {
      throw error instanceof BadValue ? new InvalidArgumentError(error.message) : error;
    }
  });
}

function parsePace(text: string): number {
  const pace = /^(\d+[.,]?\d*|[.,]\d+)$/.test(text.trim()) ? Number(text.replace(',', '.')) : NaN;
  if (pace <= limits.pace) return pace;
  throw new BadValue(`The pace must be a number of seconds from 0 to ${limits.pace}.`);
}

const whole = (flag: string, help: string, least: number, most: number) =>
  valued(flag, help, (text) => parseWhole(text, 'It', least, most));

export const flag = {
  look: [
    new Option('--plain', 'sentences instead of a board, as for a screen reader'),
    new Option('--ascii', 'draw with ASCII only'),
    new Option('--no-color', 'no colour'),
  ],
  names: [1, 2].map((seat) =>
    valued(`--player${seat} <name>`, `the name of player ${seat}`, (text) => parseName(text)),
  ),
  players: whole('--players <1|2>', 'one against the computer, or two people', 1, 2),
  seed: valued('-s, --seed <text>', 'fix the dice: the same seed gives the same dice', parseSeed),
  dice: valued<Face[]>('--dice <faces...>', 'faces to deal first, such as 6,6,1', parseDice),
  yes: new Option('-y, --yes', 'take the defaults instead of asking the setup questions'),
  pace: valued(
    '--pace <seconds>',
    'the pause before a computer or replayed move (default: 1.2)',
    parsePace,
  ),
  record: new Option('--record <file>', 'also write the record of the game there'),
  noSave: new Option('--no-save', 'keep the game out of the history'),
  hints: new Option('--hints', 'keep the chances of winning on the board'),
  json: new Option('--json', 'print one JSON document'),
  limit: whole('--limit <n>', 'how many games to list (default: 20)', 1, 1e9),
  all: new Option('--all', 'list every game').conflicts('limit'),
  position: [
    whole('--score <n>', 'your banked points (default: 0)', 0, 999),
    whole('--against <n>', "your opponent's banked points (default: 0)", 0, 999),
    whole('--turn <n>', 'the points in your hand (default: 0)', 0, 6 * limits.steps),
  ],
  chart: new Option('--chart', 'show when to stand, for all scores').conflicts([
    'score',
    'against',
    'turn',
  ]),
};

export const ruleFlags = (game: Game): Option[] =>
  settingsOf(game).map(([, { flag, help, parse, default: usual }]) =>
    parse
      ? valued(flag, `${help} (default: ${String(usual)})`, (text) => parse(text))
      : new Option(flag, help),
  );

export function opponentFlag(game: Game): Option[] {
  const names = game.opponents.map(({ name }) => name);
  const help = `how the computer plays, such as ${listed(names)} (default: ${names[0]})`;
  return names.length > 1
    ? [valued('--opponent <strategy>', help, (text) => parseOpponent(game, text))]
    : [];
}

export function endingFlag({ endings }: Game): Option[] {
  const names = (endings ?? []).map(({ name }) => name);
  const help = `find a game that ends this way: ${listed(names)}`;
  return endings ? [valued('--ending <kind>', help, (text) => parseWord(text, names))] : [];
}

/** Gathers the flags from before and after a command's name. */
export function flagsOf(command: Command): Flags {
  const accepted = new Set(command.options.map((option) => option.attributeName()));
  const flags: Record<string, unknown> = {};
  for (let level: Command | null = command; level; level = level.parent) {
    for (const option of level.options) {
      const key = option.attributeName();
      if (level.getOptionValueSource(key) !== 'cli') continue;
      if (!accepted.has(key))
        throw new BadValue(`The command ${command.name()} does not take ${option.long}.`);
      flags[key] ??= level.getOptionValue(key);
    }
  }
  return flags;
}
