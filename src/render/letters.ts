// Large letters and digits, in pixels.
import { appearance } from './appearance.js';
import { coarse, fine, type Font, strokes } from './fonts.js';
import type { Grid } from './grid.js';
import type { Colour } from './palette.js';

/** Text as it would be drawn. Its width is in columns, and its height in half rows. */
export interface Letters {
  readonly width: number;
  readonly height: number;
  readonly draw: (grid: Grid, x: number, y: number, colour: Colour) => void;
}

function lettersIn(font: Font, pixels: number, text: string): Letters {
  const letters = [...text.toUpperCase()].map((letter) => font[letter]!.split(' '));
  const rows = font[' ']!.split(' ').map((_, row) => letters.map((dots) => dots[row]).join('.'));
  // ASCII has no half blocks, so there a dot is a whole number of rows high.
  const tall = appearance.ascii ? 2 * Math.ceil(pixels / 2) : pixels;
  return {
    width: rows[0]!.length * pixels,
    height: rows.length * tall,
    draw: (grid, x, y, colour) =>
      rows.forEach((dots, row) => {
        const top = appearance.ascii ? y - (y % 2) : y;
        for (const { index } of dots.matchAll(/#/g))
          grid.fill(x + index * pixels, top + row * tall, pixels, tall, colour);
      }),
  };
}

/** The smallest large digits in ASCII, where whole rows of dots would be too tall. */
function digitsInStrokes(digits: string): Letters {
  const rows = [0, 1, 2].map((row) => [...digits].map((digit) => strokes[digit]![row]).join(' '));
  return {
    width: rows[0]!.length,
    height: 2 * rows.length - 1,
    draw: (grid, x, y, colour) =>
      rows.forEach((text, row) => grid.write(x, (y >> 1) + row, [{ text, colour }])),
  };
}

/** With `pixels` to a dot. */
export const largeDigits = (digits: string, pixels: number): Letters =>
  appearance.ascii && pixels === 1 ? digitsInStrokes(digits) : lettersIn(coarse, pixels, digits);

const sizes: readonly [Font, number][] = [
  [fine, 3],
  [fine, 2],
  [coarse, 2],
  [fine, 1],
  [coarse, 1],
];

/** Each size in which the words fit, from the largest down. There is none if a letter is not in the fonts. */
export function largeWords(text: string, width: number, height = Infinity): Letters[] {
  if (!/^[a-z\d !+-]+$/i.test(text)) return [];
  return sizes
    .map(([font, pixels]) => lettersIn(font, pixels, text))
    .filter((letters) => letters.width <= width && letters.height <= height);
}
