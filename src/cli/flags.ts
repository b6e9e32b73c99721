// The flags that are not one game's own.
import {
  BadValue,
  fromFile,
  type Game,
  type Given,
  isStrategyFile,
  limits,
  listed,
  parseDice,
  parseName,
  parseOpponent,
  parseSeed,
  parseWord,
  type Player,
  wholeFlag,
} from '../engine/index.js';
import { type Comforts, usualPace } from '../session/comforts.js';

function parsePace(text: string): number {
  const pace = /^(\d+[.,]?\d*|[.,]\d+)$/.test(text.trim()) ? Number(text.replace(',', '.')) : NaN;
  if (pace <= limits.pace) return pace;
  throw new BadValue(`The pace must be a number of seconds from 0 to ${limits.pace}.`);
}

/** Output that nobody watches gets no pauses. */
export const comfortsIn = (
  { pace, hints, animation }: { pace?: number; hints?: boolean; animation?: boolean },
  usual: Comforts = { pace: process.stdout.isTTY ? usualPace : 0, animation: true },
): Comforts => ({
  pace: pace ?? usual.pace,
  hints: hints ?? usual.hints,
  animation: animation ?? usual.animation,
});

const name = (seat: number) => ({
  flag: `--player${seat} <name>`,
  help: `the name of player ${seat}`,
  parse: (text: string) => parseName(text),
});

const names = { player1: name(1), player2: name(2) };
const seed = {
  flag: '-s, --seed <text>',
  help: 'fix the dice: the same seed gives the same dice',
  parse: parseSeed,
};
const dice = {
  flag: '--dice <faces...>',
  help: 'faces to deal first, such as 6,6,1',
  parse: parseDice,
};
const pace = {
  flag: '--pace <seconds>',
  help: `the pause before a computer or replayed move (default: ${usualPace})`,
  parse: parsePace,
};
const record = {
  flag: '--record <file>',
  help: 'also write the record of the game there',
  parse: (text: string) => text,
};
const hints = { flag: '--hints', help: 'keep the chances of winning on the board' };
const animation = { flag: '--no-animation', help: 'nothing moves by itself but the computer' };
const film = {
  flag: '--export <file>',
  help: 'write the game as a film instead: an animated .svg, or an asciicast .cast',
  parse(text: string) {
    if (/\.(svg|cast)$/i.test(text)) return text;
    throw new BadValue("A film's name must end in .svg or .cast.");
  },
};
const json = { flag: '--json', help: 'print one JSON document' };

export const appearanceFlags = {
  plain: { flag: '--plain', help: 'sentences instead of a board, as for a screen reader' },
  ascii: { flag: '--ascii', help: 'draw with ASCII only' },
  color: { flag: '--no-color', help: 'no colour' },
};

function opponentFlag(game: Game) {
  const names = game.opponents.map(({ name }) => name);
  const help = `how the computer plays, such as ${listed(names)} (default: ${names[0]})`;
  const parse = (text: string) => parseOpponent(game, text);
  return names.length > 1 ? { flag: '--opponent <strategy>', help, parse } : undefined;
}

/** A seat as a flag gives it. Only a demo takes a file, which plays it. */
type Seated = Player & { readonly file?: string };

function seatFlags(game: Game, conflicts: string[], takesFiles = false) {
  const { least, most, anyStarts } = game.seats;
  function parse(text: string, earlier: readonly Seated[] = []): Seated[] {
    const at = text.lastIndexOf('=');
    const seat = { name: parseName(at < 0 ? text : text.slice(0, at), earlier), named: true };
    const how = text.slice(at + 1);
    if (at < 0) return [...earlier, { ...seat, strategy: null }];
    const isFile = takesFiles && isStrategyFile(how);
    return [
      ...earlier,
      isFile
        ? { ...seat, strategy: fromFile, file: how }
        : { ...seat, strategy: parseOpponent(game, how) },
    ];
  }
  const help = `one for each of ${least} to ${most} seats, in order; =STRATEGY${takesFiles ? ' or =FILE' : ''} makes it a computer`;
  return {
    seat:
      most > least
        ? {
            flag: '--seat <name[=strategy]>',
            help,
            parse,
            conflicts: [...conflicts, 'player1', 'player2'],
          }
        : undefined,
    first: anyStarts
      ? wholeFlag('--first <seat>', 'the number of the seat that starts', 1, most)
      : undefined,
  };
}

function endingFlag({ endings }: Game) {
  const names = (endings ?? []).map(({ name }) => name);
  const help = `find a game that ends this way: ${listed(names)}`;
  return (
    endings && { flag: '--ending <kind>', help, parse: (text: string) => parseWord(text, names) }
  );
}

export const playFlags = (game: Game) => ({
  players: wholeFlag(
    `--players <1..${game.seats.most}>`,
    'how many people play; one plays the computer',
    1,
    game.seats.most,
  ),
  ...seatFlags(game, ['players', 'opponent']),
  wins: wholeFlag(
    '--wins <n>',
    'play a series, which the first to this many wins takes',
    1,
    limits.wins,
  ),
  opponent: opponentFlag(game),
  ...(game.settings as object),
  hints: game.hasHints ? hints : undefined,
  ...names,
  seed,
  dice,
  yes: { flag: '-y, --yes', help: 'start at once, without the setup screen' },
  pace,
  animation,
  record,
  save: { flag: '--no-save', help: 'keep the game out of the history' },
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
  ...seatFlags(game, [], 'loadStrategyFiles' in game),
  opponent: opponentFlag(game),
  ...(game.settings as object),
  ...anyDemoFlags,
});

export const menuFlags = { seed, pace, animation };
export const resumeFlags = { hints, pace, animation };
export const replayFlags = { pace, hints, animation, export: film, json };
export const reportFlags = { json };
export const sheetFlags = {
  json,
  csv: { flag: '--csv', help: 'print a spreadsheet', conflicts: ['json'] },
};
export const practiceFlags = {
  player: {
    flag: '--player <name>',
    help: 'whose mistakes to draw on (default: whoever played last)',
    parse: (text: string) => parseName(text),
  },
  count: wholeFlag('--count <n>', 'how many positions (default: 10)', 1, limits.puzzles),
  seed: { ...seed, help: 'fix the positions' },
  json,
};
export const historyFlags = {
  limit: wholeFlag('--limit <n>', 'how many games to list (default: 20)', 1, 1e9),
  all: { flag: '--all', help: 'list every game', conflicts: ['limit'] },
  ...sheetFlags,
};

export type PlayFlags = Given<ReturnType<typeof playFlags>>;
export type DemoFlags = Given<ReturnType<typeof demoFlags>>;
