import type { Face } from '../engine/index.js';
import { box } from './box.js';
import { ink } from './colours.js';
import { glyph } from './glyphs.js';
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

/** Twice as far apart, with a block for each pip. */
const enlarged = (rows: readonly string[]) =>
  rows
    .map(
      (row) =>
        ` ${[0, 2, 4].map((at) => (row[at] === 'o' ? glyph('full').repeat(2) : '  ')).join('   ')} `,
    )
    .flatMap((row) => ['', row])
    .concat('');

/** Dice in a row, five lines high, or nine if large. Null draws a blank one. */
export function drawDice(
  dice: readonly (Face | null)[],
  paint = ink.none,
  isLarge = false,
): string[] {
  return dice
    .map((face) => {
      const rows = pips[face ?? 0];
      const drawn = isLarge ? enlarged(rows) : rows.map((row) => row.replaceAll('o', glyph('pip')));
      return box(drawn.map(paint), widest(drawn), paint);
    })
    .reduce((row, die) => beside(row, die, row.length && widest(row) + 1), []);
}
