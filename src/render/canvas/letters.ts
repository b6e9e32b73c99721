// Large letters and digits, in pixels.
import { appearance } from './appearance.js';
import { coarse, fine, type Font, strokes } from './fonts.js';
import type { Grid } from './grid.js';
import type { Colour } from './palette.js';
import type { Size } from './width.js';

/** Text as it would be drawn. It always starts on a whole row, so that large dots need no half blocks. */
export interface Letters extends Size {
  readonly draw: (grid: Grid, column: number, row: number, colour: Colour) => void;
}

function lettersIn(font: Font, pixels: number, text: string): Letters {
  const letters = [...text.toUpperCase()].map((letter) => font[letter]!.split(' '));
  const lines = font[' ']!.split(' ').map((_, at) => letters.map((dots) => dots[at]).join('.'));
  // ASCII has no half blocks, so there a dot is a whole row high at least.
  const tall = appearance.ascii ? Math.max(2, pixels) : pixels;
  return {
    columns: lines[0]!.length * pixels,
    rows: Math.ceil((lines.length * tall) / 2),
    draw: (grid, column, row, colour) =>
      lines.forEach((dots, at) => {
        for (const { index } of dots.matchAll(/#/g))
          grid.fill(column + index * pixels, 2 * row + at * tall, pixels, tall, colour);
      }),
  };
}

/** The smallest large digits in ASCII, where whole rows of dots would be too tall. */
function digitsInStrokes(digits: string): Letters {
  const lines = [0, 1, 2].map((at) => [...digits].map((digit) => strokes[digit]![at]).join(' '));
  return {
    columns: lines[0]!.length,
    rows: lines.length,
    draw: (grid, column, row, colour) =>
      lines.forEach((text, at) => grid.write(column, row + at, [{ text, colour }])),
  };
}

/** The widths of a dot in pixels, from the largest down. Only the smallest needs half blocks. */
export const dotSizes = [4, 2, 1];

/** With `pixels` to a dot. */
export const largeDigits = (digits: string, pixels: number): Letters =>
  appearance.ascii && pixels === 1 ? digitsInStrokes(digits) : lettersIn(coarse, pixels, digits);

const sizes: readonly [Font, number][] = [
  [fine, 2],
  [coarse, 2],
  [fine, 1],
  [coarse, 1],
];

/** Each size in which the words fit, from the largest down. There is none if a letter is not in the fonts. */
export function largeWords(text: string, columns: number, rows = Infinity): Letters[] {
  if (!/^[a-z\d !+-]+$/i.test(text)) return [];
  return sizes
    .map(([font, pixels]) => lettersIn(font, pixels, text))
    .filter((letters) => letters.columns <= columns && letters.rows <= rows);
}
