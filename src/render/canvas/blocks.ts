// A screen is a stack of blocks. Each knows its height, so a layout is chosen before any is drawn.
import { sum } from '../../common/index.js';
import { Grid } from './grid.js';
import type { Styled } from './styled.js';

export interface Block {
  readonly rows: number;
  readonly draw: (grid: Grid) => void;
}

export const gap = (rows = 1): Block => ({ rows: Math.max(0, rows), draw: () => undefined });

export const textBlock = (lines: readonly Styled[], rows = lines.length): Block => ({
  rows,
  draw: (grid) => lines.forEach((line, row) => grid.write(0, row, line)),
});

export const heightOf = (blocks: readonly Block[]): number => sum(blocks.map(({ rows }) => rows));

export function drawBlocks(blocks: readonly Block[], columns: number): Grid {
  const grid = Grid.blank(columns, heightOf(blocks));
  blocks.forEach(({ rows, draw }, index) =>
    draw(grid.area(0, heightOf(blocks.slice(0, index)), columns, rows)),
  );
  return grid;
}

/** Gives a block as lines that move no cursor, so that they can be printed anywhere. */
export const printableLines = (block: Block, columns: number): Styled[] =>
  drawBlocks([block], columns)
    .lines()
    .map((line) => line.map((run) => ({ ...run, column: undefined })));
