// The green felt in its wooden rail. Both games, the login and the banner are drawn on it.
import { range } from '../../common/index.js';
import type { Block } from '../canvas/blocks.js';
import { fitLine } from '../canvas/fit-names.js';
import { glyph } from '../canvas/glyphs.js';
import type { Grid } from '../canvas/grid.js';
import { drawOutline } from '../canvas/outline.js';
import { type Colour, isSolid, palette } from '../canvas/palette.js';
import { highlight, type Run, type Styled, styled, widthOf } from '../canvas/styled.js';

/** The words on the rail, which say what is going on. */
export interface RailLabels {
  readonly words: Styled;
  readonly colour: Colour;
  /** A word for the right end of the rail. It is left out if there is no room. */
  readonly notice?: string;
}

/** The rows that the top and bottom rails take together, and the columns that the side ones do. */
export const bothRails = 2;
const labelIndent = 3;

function drawFeltAndRail(grid: Grid): void {
  const { columns, rows } = grid;
  if (!isSolid()) return drawOutline(grid, 0, 0, grid, {});
  grid.fill(1, 0, columns - 2, 2 * rows, palette.felt);
  for (const y of [0, 2 * rows - 1]) grid.fill(1, y, columns - 2, 1, palette.rail);
  for (const x of [0, columns - 1]) grid.fill(x, 0, 1, 2 * rows, palette.rail);
}

/** `drawOn` is given the part inside the rail. */
export const feltBlock = (
  rows: number,
  labels: RailLabels,
  drawOn: (felt: Grid) => void,
): Block => ({
  rows,
  draw(grid) {
    drawFeltAndRail(grid);
    drawOn(grid.area(1, 1, grid.columns - bothRails, rows - bothRails));
    const rail = grid.area(labelIndent, 0, grid.columns - 2 * labelIndent, 1);
    const label = highlight(fitLine(labels.words, rail.columns - 2), labels.colour, '  ');
    rail.write(0, 0, label);
    const notice = highlight(labels.notice ?? '', palette.gold, '  ');
    if (labels.notice && widthOf([...label, ...notice]) < rail.columns) rail.writeRight(0, notice);
  },
});

/**
 * Gives words a colour that can be read on the felt. Names get it too, since the seats' colours
 * cannot be read there.
 */
export const onFelt = (line: Styled, colour: Colour = palette.words, bold?: boolean): Run[] =>
  styled(line, isSolid() ? { colour, bold } : { bold });

/**
 * Puts a star on about one in every `sparseness` of the empty cells. The same `starPattern` gives
 * the same stars.
 */
export function drawStars(felt: Grid, starPattern: number, sparseness = 10): void {
  const stars = ['*', '+', glyph('dot')];
  for (const row of range(felt.rows))
    for (const column of range(felt.columns)) {
      // This hash only has to look random. A real random source would make each film different.
      const spread = Math.imul(column + 131 * row + 7919 * starPattern, 2654435761);
      const mixed = Math.imul(spread ^ (spread >>> 15), 2246822519) >>> 13;
      const starIndex = mixed % (stars.length * sparseness);
      // A star keeps three empty cells on each side, so that it cannot be read as part of a word.
      const isClear = () =>
        range(7).every((near) => felt.isEmptyCell(column + near - 3, row, palette.felt));
      if (stars[starIndex] && isClear())
        felt.write(column, row, [
          { text: stars[starIndex], colour: starIndex === 1 ? palette.words : palette.gold },
        ]);
    }
}
