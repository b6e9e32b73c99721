import type { Face } from '../engine/index.js';
import { box } from './box.js';
import { glyph, ink } from './look.js';
import { beside, widest } from './text.js';

const pips = {
  0: ['     ', '     ', '     '],
  1: ['     ', '  o  ', '     '],
  2: ['o    ', '     ', '    o'],
  3: ['o    ', '  o  ', '    o'],
  4: ['o   o', '     ', 'o   o'],
  5: ['o   o', '  o  ', 'o   o'],
  6: ['o   o', 'o   o', 'o   o'],
};

/** Dice in a row, five lines high. Null draws a blank one. */
export function drawDice(dice: readonly (Face | null)[], paint = ink.none): string[] {
  return dice
    .map((face) => {
      const rows = pips[face ?? 0].map((row) => paint(row.replaceAll('o', glyph('pip'))));
      return box(rows, 5, face ? paint : ink.faint);
    })
    .reduce((row, die) => beside(row, die, row.length && widest(row) + 1), []);
}
