import { appearance } from './appearance.js';

/** Each sign is listed in Unicode and then in ASCII. */
const glyphs = {
  across: ['─', '-'],
  heavyAcross: ['━', '='],
  down: ['│', '|'],
  topLeft: ['╭', '+'],
  topRight: ['╮', '+'],
  bottomLeft: ['╰', '+'],
  bottomRight: ['╯', '+'],
  pip: ['●', 'o'],
  ring: ['○', 'x'],
  dot: ['·', '.'],
  win: ['★', '*'],
  arrow: ['→', '>'],
  pressedLeft: ['»', '>'],
  pressedRight: ['«', '<'],
  pointer: ['❯', '>'],
  ellipsis: ['…', '...'],
  full: ['█', '#'],
  upperHalf: ['▀', '-'],
  lowerHalf: ['▄', '='],
  half: ['▒', '+'],
  empty: ['░', '.'],
  axis: ['┤', '|'],
  upDown: ['↑↓', 'Up/Down'],
  left: ['←', 'Left'],
  right: ['→', 'Right'],
} as const;

export const glyph = (name: keyof typeof glyphs): string => glyphs[name][appearance.ascii ? 1 : 0];
