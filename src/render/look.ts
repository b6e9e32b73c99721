import type { ChalkInstance } from 'chalk';
import { nameAt, type News, type Player, type Seat } from '../engine/index.js';

/** Decided once at start-up, from the flags and the terminal. */
export const look: { ascii: boolean; plain: boolean; chalk?: ChalkInstance } = {
  ascii: false,
  plain: false,
};

const glyphs = {
  across: ['─', '-'],
  down: ['│', '|'],
  topLeft: ['╭', '+'],
  topRight: ['╮', '+'],
  bottomLeft: ['╰', '+'],
  bottomRight: ['╯', '+'],
  pip: ['●', 'o'],
  ring: ['○', 'x'],
  dot: ['·', '.'],
  rule: ['━', '='],
  pointer: ['❯', '>'],
  ellipsis: ['…', '...'],
  full: ['█', '#'],
  half: ['▒', '+'],
  empty: ['░', '.'],
  axis: ['┤', '|'],
  middle: ['┄', '-'],
  upDown: ['↑↓', 'Up/Down'],
  more: ['↓', 'v'],
  less: ['↑', '^'],
  left: ['←', 'Left'],
  right: ['→', 'Right'],
} as const;

export const glyph = (name: keyof typeof glyphs): string => glyphs[name][look.ascii ? 1 : 0];

/** No white, black, yellow or blue: each of those vanishes on some background. */
export const ink = {
  good: (text: string) => look.chalk?.green(text) ?? text,
  bad: (text: string) => look.chalk?.red(text) ?? text,
  atRisk: (text: string) => look.chalk?.magenta(text) ?? text,
  active: (text: string) => look.chalk?.cyan(text) ?? text,
  strong: (text: string) => look.chalk?.bold(text) ?? text,
  faint: (text: string) => look.chalk?.dim(text) ?? text,
  selected: (text: string) => look.chalk?.inverse.bold(text) ?? text,
  band: (text: string) => look.chalk?.inverse(text) ?? text,
  none: (text: string) => text,
};

export type Ink = typeof ink.none;

/** Middle tones, which read on black and on white. The 16 basic colours have only five such. */
const seatColours = [
  [32, 'cyan'],
  [166, 'magenta'],
  [134, 'green'],
  [30, 'red'],
  [162, 'blueBright'],
  [100, 'underline'],
] as const;

export const seatInk =
  (seat: Seat): Ink =>
  (text) => {
    const [rich, basic] = seatColours[seat % seatColours.length]!;
    const { chalk } = look;
    return (chalk && (chalk.level > 1 ? chalk.ansi256(rich) : chalk[basic]))?.(text) ?? text;
  };

/** A player's name, in the colour of the seat. */
export const who = (table: { players: readonly Player[] }, seat: Seat): string =>
  seatInk(seat)(nameAt(table, seat));

/** The sentences, with the first in the colour of the moment. */
export const tinted = ({ sentences, moment }: News): string[] =>
  sentences.map((sentence, index) =>
    index === 0 ? ink[moment?.mood ?? 'none'](sentence) : sentence,
  );
