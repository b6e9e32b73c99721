import { range } from '../../common/index.js';
import { glyph } from './glyphs.js';
import type { Grid } from './grid.js';
import type { Style } from './styled.js';
import type { Size } from './width.js';

/** Draws an empty box. It takes the place of something solid where there are too few colours. */
export function drawOutline(grid: Grid, x: number, row: number, size: Size, style: Style): void {
  const rule = glyph('across').repeat(Math.max(0, size.columns - 2));
  const write = (column: number, down: number, text: string) =>
    grid.write(x + column, row + down, [{ text, ...style }]);
  write(0, 0, glyph('topLeft') + rule + glyph('topRight'));
  for (const down of range(size.rows - 2))
    for (const column of [0, rule.length + 1]) write(column, down + 1, glyph('down'));
  write(0, size.rows - 1, glyph('bottomLeft') + rule + glyph('bottomRight'));
}
