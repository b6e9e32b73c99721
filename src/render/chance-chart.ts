// A chance over time, as a line of Braille dots. A cell has eight of them, so small turns show.
import { range } from '../engine/index.js';
import { appearance } from './appearance.js';
import { ink } from './colours.js';
import { glyph } from './glyphs.js';

const blankBraille = 0x2800;
/** What each dot adds to the code of a Braille character, by its row and column in the cell. */
const brailleDots = [
  [0x01, 0x08],
  [0x02, 0x10],
  [0x04, 0x20],
  [0x40, 0x80],
];
const labelWidth = 6;

/** The row of the line in each column of dots, from 0 at the top. */
function traceLine(chances: readonly number[], columns: number, rows: number): number[] {
  return range(columns).map((column) => {
    const at = (column / (columns - 1)) * (chances.length - 1);
    const [before = 0.5, after = before] = chances.slice(Math.floor(at), Math.floor(at) + 2);
    const chance = before + (after - before) * (at % 1);
    return Math.round((1 - chance) * (rows - 1));
  });
}

/** `rows` is odd, so that an even chance has the middle one. */
export function chanceChart(chances: readonly number[], columns: number, rows: number): string[] {
  const room = Math.max(2, columns - labelWidth);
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

  const middle = (rows - 1) / 2;
  const labels: Record<number, string> = { 0: '100%', [middle]: '50%', [rows - 1]: '0%' };
  return cells.map((cellsOfRow, row) => {
    const marks = cellsOfRow.map((cell) => {
      if (cell === 0) return row === middle ? ink.faint(glyph('middle')) : ' ';
      return ink.active(appearance.ascii ? '*' : String.fromCharCode(blankBraille + cell));
    });
    return `${(labels[row] ?? '').padStart(4)} ${glyph('axis')}${marks.join('').trimEnd()}`;
  });
}
