// Draws a chance over time as a line of Braille dots. A cell has eight dots, so even small changes
// show.
import { range } from '../../common/index.js';
import { joined, sentence } from '../../view/index.js';
import { appearance } from '../canvas/appearance.js';
import { glyph } from '../canvas/glyphs.js';
import { palette } from '../canvas/palette.js';
import { faint, inColour, type Styled, trimEnd } from '../canvas/styled.js';

const blankBraille = 0x2800;
/** What each dot adds to the code of a Braille character, by its row and column in the cell. */
const brailleDots = [
  [0x01, 0x08],
  [0x02, 0x10],
  [0x04, 0x20],
  [0x40, 0x80],
];
const labelWidth = 6;

/** Gives the row of the line in each column of dots, from 0 at the top. */
function traceLine(chances: readonly number[], columns: number, rows: number): number[] {
  return range(columns).map((column) => {
    const index = (column / (columns - 1)) * (chances.length - 1);
    const [before = 0.5, after = before] = chances.slice(Math.floor(index), Math.floor(index) + 2);
    const chance = before + (after - before) * (index % 1);
    return Math.round((1 - chance) * (rows - 1));
  });
}

/**
 * `marked` has the indexes of the chances that are to be numbered, from 1. `rows` must be odd, so
 * that 50% has the middle row.
 */
export function chanceChart(
  chances: readonly number[],
  marked: readonly number[],
  columns: number,
  rows: number,
): Styled[] {
  const room = Math.max(2, columns - labelWidth);
  // In ASCII a cell has only one dot.
  const dots = appearance.ascii ? [[1]] : brailleDots;
  const [down, across] = [dots.length, dots[0]!.length];
  const cells = range(rows).map(() => range(room).map(() => 0));
  traceLine(chances, room * across, rows * down).forEach((y, x, line) => {
    // A jump is drawn all the way from where the line was, so that the line has no gaps.
    const from = line[x - 1] ?? y;
    for (const step of range(Math.max(1, Math.abs(y - from)))) {
      const row = y + step * Math.sign(from - y);
      cells[Math.floor(row / down)]![Math.floor(x / across)]! |= dots[row % down]![x % across]!;
    }
  });

  const numbers = new Map<string, number>();
  marked.forEach((at, index) => {
    const row = Math.floor(Math.round((1 - chances[at]!) * (rows * down - 1)) / down);
    const column = Math.round((at / Math.max(1, chances.length - 1)) * (room - 1));
    // If a cell already has a number, the next one goes into the nearest free cell.
    const free = range(room)
      .sort((a, b) => Math.abs(a - column) - Math.abs(b - column))
      .find((each) => !numbers.has(`${row} ${each}`));
    numbers.set(`${row} ${free}`, index + 1);
  });

  const middle = (rows - 1) / 2;
  const labels: Record<number, string> = { 0: '100%', [middle]: '50%', [rows - 1]: '0%' };
  return cells.map((cellsOfRow, row) => {
    const marks = cellsOfRow.map((cell, column) => {
      const number = numbers.get(`${row} ${column}`);
      if (number) return inColour(`${number}`, palette.bad);
      if (cell === 0) return row === middle ? faint(glyph('middle')) : ' ';
      return inColour(
        appearance.ascii ? '*' : String.fromCharCode(blankBraille + cell),
        palette.active,
      );
    });
    return trimEnd(
      sentence`${(labels[row] ?? '').padStart(4)} ${glyph('axis')}${joined(marks, '')}`,
    );
  });
}
