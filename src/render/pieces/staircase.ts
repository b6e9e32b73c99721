// The ladder of computers, as steps that rise from the left of the felt.
import { halfOf } from '../../common/index.js';
import type { Block } from '../canvas/blocks.js';
import { glyph } from '../canvas/glyphs.js';
import type { Grid } from '../canvas/grid.js';
import { isSolid, palette, seatColour } from '../canvas/palette.js';
import { bold, inColour, type Styled } from '../canvas/styled.js';
import { type Size, widest } from '../canvas/width.js';
import { feltBlock, railSize } from './felt.js';

export interface LadderStep {
  readonly title: string;
  readonly status: 'beaten' | 'next' | 'not beaten';
}

/** The lowest step has room for a title and a status. */
const lowestStepRows = 2;

function drawStep(grid: Grid, { title, status }: LadderStep, halfRows: number): void {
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
export function staircase(
  label: Styled,
  steps: readonly LadderStep[],
  { columns, rows }: Size,
): Block[] {
  const inner = columns - railSize;
  const columnsPerStep = Math.min(21, Math.floor((inner - 2) / steps.length));
  const titleWidth = widest(steps.map(({ title }) => title));
  if (columnsPerStep < titleWidth) return [];
  const stepWidth = columnsPerStep > titleWidth ? columnsPerStep - 1 : columnsPerStep;
  // The highest step leaves one row free. Steps rise by whole rows if they can, and otherwise by
  // half rows.
  const spareRows = rows - railSize - lowestStepRows - 1;
  const wholeRise = Math.floor(spareRows / (steps.length - 1));
  const halfRowsPerStep = wholeRise > 0 ? 2 * wholeRise : 1;
  const left = halfOf(inner - steps.length * columnsPerStep + 1);
  const felt = feltBlock(rows, { words: label, colour: seatColour(0) }, (felt) =>
    steps.forEach((step, index) =>
      drawStep(
        felt.area(left + index * columnsPerStep, 0, stepWidth, felt.rows),
        step,
        2 * lowestStepRows + index * halfRowsPerStep,
      ),
    ),
  );
  return [felt];
}
