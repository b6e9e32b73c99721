// The flags that several commands share.
import * as v from 'valibot';
import { BadValue, parseWord } from '../common/index.js';
import {
  fileStrategy,
  type Game,
  isStrategyFile,
  limits,
  opponentsInOrder,
  parseDice,
  parseName,
  parseOpponent,
  parseSeed,
  type Player,
} from '../engine/index.js';
import { defaultPace, type Options, optionsSchema } from '../session/options.js';
import type { Output } from '../terminal/io/system.js';
import { type FlagValues, settingFlags, switchFlag, valueFlag, wholeFlag } from './typed-flags.js';

function parsePace(text: string): number {
  const pace = /^(\d+[.,]?\d*|[.,]\d+)$/.test(text.trim()) ? Number(text.replace(',', '.')) : NaN;
  if (pace <= limits.pace) return pace;
  throw new BadValue(`The pace must be a number of seconds from 0 to ${limits.pace}.`);
}

/** The options where nothing has been chosen. Output that nobody watches gets no pauses. */
export const defaultOptions = (stdout: Output): Options => ({
  pace: stdout.isTTY ? defaultPace : 0,
  animation: true,
});

/** The options that these flags give, and the `usual` ones for the rest. */
export const optionsIn = (flags: object, usual: Options): Options => {
  const given = Object.entries(flags).filter(([, value]) => value !== undefined);
  return v.parse(optionsSchema, { ...usual, ...Object.fromEntries(given) });
};

function parseScores(text: string): number[] {
  if (/^\d+(,\d+)*$/.test(text.replace(/\s*,\s*/g, ',').trim())) return text.split(',').map(Number);
  throw new BadValue('Give a whole number for each seat, with commas between them, such as 30,0.');
}

function parseFilmName(text: string): string {
  if (/\.(svg|cast)$/i.test(text)) return text;
  throw new BadValue("A film's name must end in .svg or .cast.");
}

const nameFlag = (seat: number) =>
  valueFlag(`--player${seat} <name>`, `the name of player ${seat}`, (text) => parseName(text));
const names = { player1: nameFlag(1), player2: nameFlag(2) };
const seed = valueFlag(
  '-s, --seed <text>',
  'fix the dice: the same seed gives the same dice',
  parseSeed,
);
const dice = valueFlag(
  '--dice <faces...>',
  'make the first dice show these, such as 6,6,1',
  parseDice,
);
const pace = valueFlag(
  '--pace <seconds>',
  `the pause before each move of a computer or a replay (default: ${defaultPace})`,
  parsePace,
);
const record = valueFlag('--record <file>', 'also write the record of the game there', String);
const film = valueFlag(
  '--export <file>',
  'write the game as a film instead: an animated .svg, or an asciicast .cast',
  parseFilmName,
);
const hints = switchFlag('--hints', 'keep the chances of winning on the board');
const animation = switchFlag('--no-animation', 'show each throw at once, with no animation');
const json = switchFlag('--json', 'print one JSON document');
const csv = switchFlag('--csv', 'print CSV, for a spreadsheet').conflicts('json');

export const appearanceFlags = {
  plain: switchFlag('--plain', 'sentences instead of a board, as for a screen reader'),
  ascii: switchFlag('--ascii', 'draw with ASCII only'),
  color: switchFlag('--no-color', 'no colour'),
};

function opponentFlag(game: Game) {
  if (game.opponents.length === 1) return undefined;
  const names = opponentsInOrder(game).map(({ name, title = name }) =>
    title.toLowerCase() === name ? name : `${title.toLowerCase()} (${name})`,
  );
  const help = `how the computer plays, such as ${names.join(', ')} (default: ${game.opponents[0].name})`;
  return valueFlag('--opponent <strategy>', help, (text) => parseOpponent(game, text));
}

/** A seat as --seat gives it. In a demo, `file` can name a strategy file that plays the seat. */
type GivenSeat = Pick<Player, 'name' | 'strategy'> & { readonly file?: string };

function seatFlags(game: Game, conflicts: string[], takesFiles = false) {
  const { least, most, anySeatMayStart } = game.seats;
  function parse(text: string, earlier: readonly GivenSeat[] = []): readonly GivenSeat[] {
    const index = text.lastIndexOf('=');
    const seat = { name: parseName(index < 0 ? text : text.slice(0, index), earlier) };
    const how = text.slice(index + 1);
    if (index < 0) return [...earlier, { ...seat, strategy: null }];
    if (takesFiles && isStrategyFile(how))
      return [...earlier, { ...seat, strategy: fileStrategy, file: how }];
    return [...earlier, { ...seat, strategy: parseOpponent(game, how) }];
  }
  const help = `name a seat; give it ${least} to ${most} times, and add =STRATEGY${takesFiles ? ' or =FILE' : ''} for a computer`;
  const seat = valueFlag('--seat <name[=strategy]>', help, parse);
  const first = wholeFlag('--first <seat>', 'the number of the seat that starts', 1, most);
  return {
    seat: most > least ? seat.conflicts([...conflicts, 'player1', 'player2']) : undefined,
    first: anySeatMayStart ? first : undefined,
    scores:
      game.goalOf &&
      valueFlag(
        '--scores <points>',
        'head starts: the points of each seat, such as 30,0',
        parseScores,
      ),
  };
}

function endingFlag({ endings }: Game) {
  const names = (endings ?? []).map(({ name }) => name);
  const help = `find a game that ends this way: ${names.join(', ')}`;
  return endings && valueFlag('--ending <kind>', help, (text) => parseWord(text, names));
}

export const playFlags = (game: Game) => ({
  players: wholeFlag(
    `--players <1..${game.seats.most}>`,
    'how many people play; one person plays against the computer',
    1,
    game.seats.most,
  ),
  ...seatFlags(game, ['players', 'opponent']),
  wins: wholeFlag('--wins <n>', 'play a series, until somebody has this many wins', 1, limits.wins),
  opponent: opponentFlag(game),
  ...settingFlags(game),
  hints,
  ...names,
  seed,
  dice,
  yes: switchFlag('-y, --yes', 'start at once, without the setup screen'),
  pace,
  animation,
  record,
  save: switchFlag('--no-save', 'keep the game out of the history'),
});

export const anyDemoFlags = {
  ...names,
  seed,
  dice,
  pace,
  hints,
  animation,
  record,
  export: film,
  json,
};
export const demoFlags = (game: Game) => ({
  ending: endingFlag(game),
  ...seatFlags(game, [], game.name === 'pig'),
  opponent: opponentFlag(game),
  ...settingFlags(game),
  ...anyDemoFlags,
});

export const menuFlags = { seed, pace, animation };
export const resumeFlags = { hints, pace, animation };
export const replayFlags = { pace, hints, animation, export: film, json };
export const reportFlags = { json };
export const spreadsheetFlags = { json, csv };

export type PlayFlags = FlagValues<ReturnType<typeof playFlags>>;
export type DemoFlags = FlagValues<ReturnType<typeof demoFlags>>;
