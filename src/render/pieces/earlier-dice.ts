// The earlier throws of a turn. The more there are, the smaller they are drawn.
import { halfOf } from '../../common/index.js';
import type { Face } from '../../engine/index.js';
import { glyph } from '../canvas/glyphs.js';
import type { Grid } from '../canvas/grid.js';
import { isSolid, palette } from '../canvas/palette.js';
import { type DieSize, dieSizes, drawThrow, throwWidth } from './die.js';
import { onFelt } from './felt.js';

type Throws = readonly (readonly Face[])[];

const { medium, small, narrow, tile } = dieSizes;
/** An outline needs two more rows than a solid die to have pips. */
const outlined = { columns: 7, rows: 5 };

function layOut({ columns, rows }: Grid, throws: Throws, size: DieSize) {
  const dice = throws[0]?.length ?? 1;
  const gap = dice > 1 ? 2 : 1;
  const columnsPerThrow = throwWidth(dice, size) + gap;
  const inRow = Math.floor((columns + gap) / columnsPerThrow);
  return {
    size,
    columnsPerThrow,
    inRow,
    capacity: inRow * Math.floor((rows + 1) / (size.rows + 1)),
  };
}

/** Lays the throws out in the largest dice with pips that all fit in the grid, if any do. */
function withPips(grid: Grid, throws: Throws) {
  const sizes = isSolid() ? [...(grid.rows > 7 ? [medium] : []), small, narrow] : [outlined];
  return sizes
    .map((size) => layOut(grid, throws, size))
    .find(({ capacity }) => capacity >= throws.length);
}

export const holdsWithPips = (grid: Grid, throws: Throws): boolean =>
  withPips(grid, throws) !== undefined;

/** The first `lostThrows` throws are drawn as having lost their points. */
export function drawEarlierDice(grid: Grid, throws: Throws, lostThrows: number): void {
  const { size, columnsPerThrow, inRow, capacity } =
    withPips(grid, throws) ?? layOut(grid, throws, tile);
  if (capacity === 0) return;
  // If even the smallest do not fit, an ellipsis stands for the first ones.
  const hidden = Math.max(0, throws.length - capacity);
  const height = Math.ceil((throws.length - hidden) / inRow) * (size.rows + 1) - 1;
  throws.slice(hidden).forEach((faces, index) => {
    const x = (index % inRow) * columnsPerThrow;
    const row = halfOf(grid.rows - height) + Math.floor(index / inRow) * (size.rows + 1);
    const colour = hidden + index < lostThrows ? palette.lostDie : palette.die;
    if (index === 0 && hidden > 0) grid.write(x, row, onFelt(glyph('ellipsis')));
    else
      drawThrow(
        grid,
        x,
        row,
        size,
        faces.map((face) => ({ face, colour })),
      );
  });
}
