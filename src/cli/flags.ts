// The flags that are not one game's own.
import {
  BadValue,
  type Game,
  type Given,
  limits,
  listed,
  parseDice,
  parseName,
  parseOpponent,
  parseSeed,
  parseWord,
  wholeFlag,
} from '../engine/index.js';

function parsePace(text: string): number {
  const pace = /^(\d+[.,]?\d*|[.,]\d+)$/.test(text.trim()) ? Number(text.replace(',', '.')) : NaN;
  if (pace <= limits.pace) return pace;
  throw new BadValue(`The pace must be a number of seconds from 0 to ${limits.pace}.`);
}

const usualPace = 1.2;

export const paceOf = ({ pace }: { pace?: number }, isWatched = process.stdout.isTTY): number =>
  pace ?? (isWatched ? usualPace : 0);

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
const json = { flag: '--json', help: 'print one JSON document' };

export const lookFlags = {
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

function endingFlag({ endings }: Game) {
  const names = (endings ?? []).map(({ name }) => name);
  const help = `find a game that ends this way: ${listed(names)}`;
  return (
    endings && { flag: '--ending <kind>', help, parse: (text: string) => parseWord(text, names) }
  );
}

export const playFlags = (game: Game) => ({
  players: wholeFlag(
    '--players <1|2>',
    'one against the computer, or two people',
    1,
    game.seats.least,
  ),
  opponent: opponentFlag(game),
  ...(game.settings as object),
  hints: game.hint && hints,
  ...names,
  seed,
  dice,
  yes: { flag: '-y, --yes', help: 'take the defaults instead of asking the setup questions' },
  pace,
  record,
  save: { flag: '--no-save', help: 'keep the game out of the history' },
});

export const anyDemoFlags = { ...names, seed, dice, pace, record, json };
export const demoFlags = (game: Game) => ({
  ending: endingFlag(game),
  opponent: opponentFlag(game),
  ...(game.settings as object),
  ...anyDemoFlags,
});

export const menuFlags = { seed, pace };
export const resumeFlags = { hints, pace };
export const replayFlags = { pace, json };
export const reportFlags = { json };
export const historyFlags = {
  limit: wholeFlag('--limit <n>', 'how many games to list (default: 20)', 1, 1e9),
  all: { flag: '--all', help: 'list every game', conflicts: ['limit'] },
  json,
};

export type PlayFlags = Given<ReturnType<typeof playFlags>>;
export type DemoFlags = Given<ReturnType<typeof demoFlags>>;
