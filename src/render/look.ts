import chalk from 'chalk';
import type { News } from '../engine/index.js';

/** Decided once at start-up, from the flags and the terminal. */
export const look = { ascii: false, plain: false };

const glyphs = {
  across: ['─', '-'],
  down: ['│', '|'],
  topLeft: ['╭', '+'],
  topRight: ['╮', '+'],
  bottomLeft: ['╰', '+'],
  bottomRight: ['╯', '+'],
  pip: ['●', 'o'],
  pointer: ['❯', '>'],
  ellipsis: ['…', '...'],
  full: ['█', '#'],
  half: ['▒', '+'],
  empty: ['░', '.'],
  axis: ['┤', '|'],
  middle: ['┄', '-'],
  upDown: ['↑↓', 'Up/Down'],
  left: ['←', 'Left'],
  right: ['→', 'Right'],
} as const;

export const glyph = (name: keyof typeof glyphs): string => glyphs[name][look.ascii ? 1 : 0];

/** No white, black, yellow or blue: each of those vanishes on some background. */
export const ink = {
  good: (text: string) => chalk.green(text),
  bad: (text: string) => chalk.red(text),
  atRisk: (text: string) => chalk.magenta(text),
  active: (text: string) => chalk.cyan(text),
  strong: (text: string) => chalk.bold(text),
  faint: (text: string) => chalk.dim(text),
  selected: (text: string) => chalk.inverse.bold(text),
  none: (text: string) => text,
};

/** The sentences, with the first in the colour of the moment. */
export const tinted = ({ sentences, moment }: News): string[] =>
  sentences.map((sentence, index) => (index === 0 ? ink[moment ?? 'none'](sentence) : sentence));
