import { appearance } from './appearance.js';

/** Each in Unicode, and in ASCII. */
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
  given: ['▓', '='],
  half: ['▒', '+'],
  empty: ['░', '.'],
  axis: ['┤', '|'],
  middle: ['┄', '-'],
  upDown: ['↑↓', 'Up/Down'],
  up: ['↑', '^'],
  left: ['←', 'Left'],
  right: ['→', 'Right'],
} as const;

export const glyph = (name: keyof typeof glyphs): string => glyphs[name][appearance.ascii ? 1 : 0];
