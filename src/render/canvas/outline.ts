import { glyph } from './glyphs.js';
import type { Grid } from './grid.js';
import type { Style } from './styled.js';
import type { Size } from './width.js';

/** Draws an empty box. It takes the place of something solid where there are too few colours. */
export function drawOutline(grid: Grid, x: number, row: number, size: Size, style: Style): void {
  const edge = glyph('across').repeat(Math.max(0, size.columns - 2));
  const write = (text: string, column: number, rowInBox: number) =>
    grid.write(x + column, row + rowInBox, [{ text, ...style }]);
  write(glyph('topLeft') + edge + glyph('topRight'), 0, 0);
  for (let rowInBox = 1; rowInBox < size.rows - 1; rowInBox++) {
    write(glyph('down'), 0, rowInBox);
    write(glyph('down'), edge.length + 1, rowInBox);
  }
  write(glyph('bottomLeft') + edge + glyph('bottomRight'), 0, size.rows - 1);
}
