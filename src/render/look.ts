import type { ChalkInstance } from 'chalk';
import type { News } from '../engine/index.js';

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
  good: (text: string) => look.chalk?.green(text) ?? text,
  bad: (text: string) => look.chalk?.red(text) ?? text,
  atRisk: (text: string) => look.chalk?.magenta(text) ?? text,
  active: (text: string) => look.chalk?.cyan(text) ?? text,
  strong: (text: string) => look.chalk?.bold(text) ?? text,
  faint: (text: string) => look.chalk?.dim(text) ?? text,
  selected: (text: string) => look.chalk?.inverse.bold(text) ?? text,
  none: (text: string) => text,
};

/** The sentences, with the first in the colour of the moment. */
export const tinted = ({ sentences, moment }: News): string[] =>
  sentences.map((sentence, index) => (index === 0 ? ink[moment ?? 'none'](sentence) : sentence));
