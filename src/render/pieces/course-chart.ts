// The course of a game on the felt. Gold rises above the middle while the first player is likelier
// to win, and red falls below it while the other is.
import { halfOf, range } from '../../common/index.js';
import type { Block } from '../canvas/blocks.js';
import type { Grid } from '../canvas/grid.js';
import { isSolid, palette } from '../canvas/palette.js';
import { highlight } from '../canvas/styled.js';
import { widest } from '../canvas/width.js';
import { feltBlock, onFelt, railSize } from './felt.js';

export interface Course {
  readonly names: readonly [first: string, other: string];
  /** The first player's chance of winning, at the start and after each step. */
  readonly chances: readonly number[];
  /** The indexes of the chances that are marked. The marks are numbered from 1. */
  readonly marked: readonly number[];
}

/**
 * How many half rows the chance lies above the middle of a chart with this many rows. Below it,
 * that is negative.
 */
const heightOfChance = (chance: number, rows: number) => Math.round((2 * chance - 1) * rows);

function drawAreas(grid: Grid, { chances }: Course): void {
  const { columns, rows } = grid;
  // The middle is `rows` half rows from the top.
  for (const column of range(columns)) {
    const step = Math.floor((column * chances.length) / columns);
    // The last column always shows the end, also in a game with more steps than columns.
    const height = heightOfChance(column === columns - 1 ? chances.at(-1)! : chances[step]!, rows);
    if (height > 0) grid.fill(column, rows - height, 1, height, palette.gold);
    if (height < 0) grid.fill(column, rows, 1, -height, palette.loss);
    if (height === 0) grid.write(column, halfOf(rows) - 1, onFelt('_', palette.faintWords));
  }
}

/**
 * Each number stands just outside the area, at its step. The open one is drawn last, so that
 * nothing covers it.
 */
function drawMarks(grid: Grid, { chances, marked }: Course, open?: number): void {
  const { columns, rows } = grid;
  const order = [...marked.keys()].sort((a, b) => (a === open ? 1 : 0) - (b === open ? 1 : 0));
  for (const mark of order) {
    const step = marked[mark]!;
    const height = heightOfChance(chances[step]!, rows);
    const outside = height >= 0 ? halfOf(rows - height) - 1 : Math.ceil((rows - height) / 2);
    const row = Math.max(0, Math.min(rows - 1, outside));
    const middle = Math.floor(((step + 0.5) * columns) / chances.length);
    const number = highlight(`${mark + 1}`, mark === open ? palette.die : palette.emptyTile);
    const words = mark === open || isSolid() ? number : ` ${mark + 1}`;
    grid.write(Math.max(0, Math.min(columns - 3, middle - 1)), row, words);
  }
}

/**
 * `chartRows` must be even, so that the middle lies between two rows. `open` is the index of the
 * mark to highlight.
 */
export const courseChart = (course: Course, chartRows: number, open?: number): Block =>
  feltBlock(
    chartRows + railSize,
    { words: 'Who was likelier to win', colour: palette.gold },
    (felt) => {
      const [first, other] = course.names;
      felt.write(1, 0, onFelt(first, palette.gold, true));
      felt.write(1, halfOf(chartRows) - 1, onFelt('even', palette.faintWords));
      felt.write(1, chartRows - 1, onFelt(other, palette.loss, true));
      const left = widest([first, other, 'even']) + 3;
      const chart = felt.area(left, 0, felt.columns - left - 2, chartRows);
      drawAreas(chart, course);
      drawMarks(chart, course, open);
    },
  );
