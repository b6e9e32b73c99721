import { bar } from './charts.js';
import { ink, look } from './look.js';
import { fit, padEnd, padStart, widest } from './text.js';

const gap = '  ';
const narrowest = 10;

/**
 * Rows under headings, with columns of numbers to the right. Where that would not fit, or would be
 * read aloud, each row becomes a sentence. `shares` adds a bar to each row, to the scale of the largest.
 */
export function table(
  headings: readonly string[],
  rows: readonly (readonly string[])[],
  columns: number,
  shares?: readonly number[],
): string[] {
  const cellsOf = (column: number) => rows.map((row) => row[column] ?? '');
  const widths = headings.map((heading, column) => widest([heading, ...cellsOf(column)]));
  const numeric = headings.map((_, column) =>
    cellsOf(column).every((cell) => /^[-+<>\d.,%]*$/.test(cell)),
  );
  const used = () => widths.reduce((sum, width) => sum + width + gap.length, -gap.length);
  while (used() > columns && Math.max(...widths) > narrowest) {
    widths[widths.indexOf(Math.max(...widths))]!--;
  }
  if (look.plain || used() > columns) {
    return rows.map(
      (row) => `${row.map((cell, column) => `${headings[column]}: ${cell}`).join('; ')}.`,
    );
  }
  const line = (row: readonly string[]) =>
    widths
      .map((width, column) =>
        (numeric[column] ? padStart : padEnd)(fit(row[column] ?? '', width), width),
      )
      .join(gap);
  const room = Math.min(40, columns - used() - gap.length);
  const largest = Math.max(...(shares ?? [])) || 1;
  const barOf = (index: number) =>
    shares && room > 1 ? gap + bar((shares[index] ?? 0) / largest, room) : '';
  return [
    ink.strong(line(headings).trimEnd()),
    ...rows.map((row, index) => (line(row) + barOf(index)).trimEnd()),
  ];
}
