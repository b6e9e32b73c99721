// The course of a game on the felt. Gold rises above the middle while the first player is likelier
// to win, and red falls below it while the other is.
import { halfOf, range } from '../../common/index.js';
import type { Block } from '../canvas/blocks.js';
import type { Grid } from '../canvas/grid.js';
import { isSolid, palette } from '../canvas/palette.js';
import { highlight } from '../canvas/styled.js';
import { type Size, widest } from '../canvas/width.js';
import { feltBlock, onFelt, bothRails } from './felt.js';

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

const markWidth = 3;

/** Each mark stands just outside the area at its step, or else in the nearest free place. */
function placeMarks({ chances, marked }: Course, { columns, rows }: Size) {
  const places: { column: number; row: number }[] = [];
  const everywhere = range(columns - markWidth + 1).flatMap((column) =>
    range(rows).map((row) => ({ column, row })),
  );
  for (const step of marked) {
    const height = heightOfChance(chances[step]!, rows);
    const outside = height >= 0 ? halfOf(rows - height) - 1 : Math.ceil((rows - height) / 2);
    const left = Math.floor(((step + 0.5) * columns) / chances.length) - 1;
    // A move to the side would point at another step, so it counts for more than one up or down.
    const distanceOf = ({ column, row }: (typeof places)[number]) =>
      2 * Math.abs(column - left) + Math.abs(row - outside);
    const free = everywhere.filter(({ column, row }) =>
      places.every((other) => other.row !== row || Math.abs(other.column - column) >= markWidth),
    );
    places.push(free.reduce((best, each) => (distanceOf(each) < distanceOf(best) ? each : best)));
  }
  return places;
}

function drawMarks(grid: Grid, course: Course, open?: number): void {
  placeMarks(course, grid).forEach(({ column, row }, mark) => {
    const number = highlight(`${mark + 1}`, mark === open ? palette.die : palette.emptyTile);
    grid.write(column, row, mark === open || isSolid() ? number : ` ${mark + 1}`);
  });
}

/**
 * `chartRows` must be even, so that the middle lies between two rows. `open` is the index of the
 * mark to highlight.
 */
export const courseChart = (course: Course, chartRows: number, open?: number): Block =>
  feltBlock(
    chartRows + bothRails,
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
