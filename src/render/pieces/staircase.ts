// The ladder of computers, as rungs that rise from the left of the felt.
import { halfOf } from '../../common/index.js';
import type { Block } from '../canvas/blocks.js';
import { glyph } from '../canvas/glyphs.js';
import type { Grid } from '../canvas/grid.js';
import { isSolid, palette, seatColour } from '../canvas/palette.js';
import { bold, inColour, type Styled } from '../canvas/styled.js';
import { type Size, widest } from '../canvas/width.js';
import { feltBlock, bothRails } from './felt.js';

export interface Rung {
  readonly title: string;
  readonly status: 'beaten' | 'next' | 'not beaten';
}

/** The lowest rung has room for a title and a status. */
const lowestRungRows = 2;

function drawRung(grid: Grid, { title, status }: Rung, halfRows: number): void {
  const colour = { beaten: palette.gold, next: palette.die, 'not beaten': palette.emptyTile }[
    status
  ];
  const statusWords = { beaten: `${glyph('win')} beaten`, next: 'next', 'not beaten': '' }[status];
  const top = grid.rows - halfOf(halfRows);
  if (isSolid()) grid.fill(0, 2 * grid.rows - halfRows, grid.columns, halfRows, colour);
  else grid.write(0, top - 1, inColour('_'.repeat(grid.columns), colour));
  const textColour = isSolid() ? (status === 'not beaten' ? palette.white : palette.black) : colour;
  grid.writeCentred(top, bold(inColour(title, textColour)));
  grid.writeCentred(top + 1, inColour(statusWords, textColour));
}

/** Gives an empty list if the window is too narrow for the titles. */
export function staircase(label: Styled, rungs: readonly Rung[], { columns, rows }: Size): Block[] {
  const inner = columns - bothRails;
  const columnsPerRung = Math.min(21, Math.floor((inner - 2) / rungs.length));
  const titleWidth = widest(rungs.map(({ title }) => title));
  if (columnsPerRung < titleWidth) return [];
  const rungWidth = columnsPerRung > titleWidth ? columnsPerRung - 1 : columnsPerRung;
  // The highest rung leaves one row free. Rungs rise by whole rows, or else by half rows.
  const spareRows = rows - bothRails - lowestRungRows - 1;
  const wholeRise = Math.floor(spareRows / (rungs.length - 1));
  const halfRowsPerRung = wholeRise > 0 ? 2 * wholeRise : 1;
  const left = halfOf(inner - rungs.length * columnsPerRung + 1);
  const felt = feltBlock(rows, { words: label, colour: seatColour(0) }, (felt) =>
    rungs.forEach((rung, index) =>
      drawRung(
        felt.area(left + index * columnsPerRung, 0, rungWidth, felt.rows),
        rung,
        2 * lowestRungRows + index * halfRowsPerRung,
      ),
    ),
  );
  return [felt];
}
