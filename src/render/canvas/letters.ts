// Large letters and digits, in pixels.
import { appearance } from './appearance.js';
import { asciiDigits, fiveRowFont, type Font, sevenRowFont } from './fonts.js';
import type { Grid } from './grid.js';
import type { Colour } from './palette.js';
import type { Size } from './width.js';

/**
 * Large text that has been measured but not drawn yet. It always starts on a whole row, so that
 * large dots need no half blocks.
 */
export interface Letters extends Size {
  readonly draw: (grid: Grid, column: number, row: number, colour: Colour) => void;
}

/** Draws rows of dots, in which # is a dot and anything else is a gap. */
export function dotPicture(lines: readonly string[], dotSize: number): Letters {
  // ASCII has no half blocks, so there a dot is a whole row high at least.
  const dotHeight = appearance.ascii ? Math.max(2, dotSize) : dotSize;
  return {
    columns: lines[0]!.length * dotSize,
    rows: Math.ceil((lines.length * dotHeight) / 2),
    draw: (grid, column, row, colour) =>
      lines.forEach((dots, at) => {
        for (const { index } of dots.matchAll(/#/g))
          grid.fill(column + index * dotSize, 2 * row + at * dotHeight, dotSize, dotHeight, colour);
      }),
  };
}

function lettersIn(font: Font, dotSize: number, text: string): Letters {
  const letters = [...text.toUpperCase()].map((letter) => font[letter]!.split(' '));
  const lines = font[' ']!.split(' ').map((_, index) =>
    letters.map((dots) => dots[index]).join('.'),
  );
  return dotPicture(lines, dotSize);
}

/** Draws the smallest digits in ASCII with lines, since a row for each dot would be too tall. */
function digitsInAscii(digits: string): Letters {
  const lines = [0, 1, 2].map((index) =>
    [...digits].map((digit) => asciiDigits[digit]![index]).join(' '),
  );
  return {
    columns: lines[0]!.length,
    rows: lines.length,
    draw: (grid, column, row, colour) =>
      lines.forEach((text, index) => grid.write(column, row + index, [{ text, colour }])),
  };
}

/**
 * Gives the rows for the letters and an empty row above them. Those of up to four rows end on a
 * half row, which is margin enough, and taller ones get an empty row below them too.
 */
export const rowsWithMargins = (letters?: Letters): number =>
  letters ? letters.rows + (letters.rows > 4 ? 2 : 1) : 0;

/** The widths of a dot in pixels, from the largest down. Only the smallest needs half blocks. */
export const dotSizes = [4, 2, 1];

/** `dotSize` is how many pixels wide each dot of a digit is. */
export const largeDigits = (digits: string, dotSize: number): Letters =>
  appearance.ascii && dotSize === 1
    ? digitsInAscii(digits)
    : lettersIn(fiveRowFont, dotSize, digits);

const sizes: readonly [Font, number][] = [
  [sevenRowFont, 2],
  [fiveRowFont, 2],
  [sevenRowFont, 1],
  [fiveRowFont, 1],
];

/**
 * Gives the words in each size that fits, from the largest down. It gives none if a letter is not
 * in the fonts.
 */
export function largeWords(text: string, columns: number, rows = Infinity): Letters[] {
  if (!/^[a-z\d !+-]+$/i.test(text)) return [];
  return sizes
    .map(([font, dotSize]) => lettersIn(font, dotSize, text))
    .filter((letters) => letters.columns <= columns && letters.rows <= rows);
}
