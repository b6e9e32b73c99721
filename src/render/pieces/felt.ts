// The table itself: green felt in a wooden rail. Both games, the login and the banner lie on it.
import { range } from '../../common/index.js';
import type { Block } from '../canvas/blocks.js';
import { fitStyled } from '../canvas/fit-names.js';
import { glyph } from '../canvas/glyphs.js';
import type { Grid } from '../canvas/grid.js';
import { drawOutline } from '../canvas/outline.js';
import { type Colour, isSolid, palette } from '../canvas/palette.js';
import { patch, type Run, type Styled, styled, widthOf } from '../canvas/styled.js';

/** The words on the rail, which say what is going on. */
export interface Tabs {
  readonly words: Styled;
  readonly colour: Colour;
  /** A word at the other end, for as long as there is room. */
  readonly notice?: string;
}

/** The rail takes a row above and below, and a column on each side. */
export const railSize = 2;
const tabIndent = 3;

function drawCloth(grid: Grid): void {
  const { columns, rows } = grid;
  if (!isSolid()) return drawOutline(grid, 0, 0, grid, {});
  grid.fill(1, 0, columns - 2, 2 * rows, palette.felt);
  for (const y of [0, 2 * rows - 1]) grid.fill(1, y, columns - 2, 1, palette.rail);
  for (const x of [0, columns - 1]) grid.fill(x, 0, 1, 2 * rows, palette.rail);
}

/** `drawOn` is given the part inside the rail. */
export const feltBlock = (rows: number, tabs: Tabs, drawOn: (felt: Grid) => void): Block => ({
  rows,
  draw(grid) {
    drawCloth(grid);
    drawOn(grid.area(1, 1, grid.columns - railSize, rows - railSize));
    const rail = grid.area(tabIndent, 0, grid.columns - 2 * tabIndent, 1);
    const tab = patch(fitStyled(tabs.words, rail.columns - 2), tabs.colour, '  ');
    rail.write(0, 0, tab);
    const notice = patch(tabs.notice ?? '', palette.gold, '  ');
    if (tabs.notice && widthOf([...tab, ...notice]) < rail.columns) rail.writeRight(0, notice);
  },
});

/** Words in a colour that reads on the felt, names and all. */
export const onFelt = (line: Styled, colour: Colour = palette.words, bold?: boolean): Run[] =>
  styled(line, isSolid() ? { colour, bold } : { bold });

/** Scatters stars, the same for the same beat, on one in every `sparseness` of the cells that are clear. */
export function drawStars(felt: Grid, beat: number, sparseness = 10): void {
  const stars = ['*', '+', glyph('dot')];
  for (const row of range(felt.rows))
    for (const column of range(felt.columns)) {
      // Any mixing will do that shows no pattern. Rules and films may use no random source.
      const spread = Math.imul(column + 131 * row + 7919 * beat, 2654435761);
      const mixed = Math.imul(spread ^ (spread >>> 15), 2246822519) >>> 13;
      const luck = mixed % (stars.length * sparseness);
      const isClear = () =>
        range(7).every((near) => felt.isBare(column + near - 3, row, palette.felt));
      if (stars[luck] && isClear())
        felt.write(column, row, [
          { text: stars[luck], colour: luck === 1 ? palette.words : palette.gold },
        ]);
    }
}
