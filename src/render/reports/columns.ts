import { range, sum } from '../../common/index.js';
import { joined, plainText, sentence } from '../../view/index.js';
import { appearance } from '../canvas/appearance.js';
import { fitList, leastRoom } from '../canvas/fit-names.js';
import { bold, padEnd, padStart, type Styled, trimEnd } from '../canvas/styled.js';
import { widest } from '../canvas/width.js';
import { bar } from './bars.js';

const gap = '  ';

/**
 * Draws rows under headings, with numbers aligned to the right. Only names are ever shortened. If
 * that is not enough, or for a screen reader, each row becomes a sentence. `shares` adds a bar to
 * each row, scaled to the largest share.
 */
export function drawColumns(
  headings: readonly string[],
  rows: readonly (readonly Styled[])[],
  columns: number,
  shares?: readonly number[],
): Styled[] {
  const cells = headings.map((_, column) => rows.map((row) => row[column] ?? ''));
  const widths = headings.map((heading, column) =>
    widest([heading, ...cells[column]!.map(plainText)]),
  );
  const isNumeric = cells.map((column) =>
    column.every((cell) => typeof cell === 'string' && /^[-+<>\d.,%]*$/.test(cell)),
  );
  const used = () => sum(widths) + gap.length * (widths.length - 1);
  // Columns are first narrowed only as far as every cell stays on one line. After that, cells are
  // broken into lines, from the last column back.
  for (const isOneLine of [true, false]) {
    const least = headings.map((heading, column) =>
      cells[column]!.reduce(
        (most, cell) => Math.max(most, leastRoom(cell, { isOneLine })),
        heading.length,
      ),
    );
    while (used() > columns) {
      const spare = widths.map((width, column) => width - least[column]!);
      if (Math.max(...spare) <= 0) break;
      widths[spare.findLastIndex((cells) => cells >= (isOneLine ? Math.max(...spare) : 1))]!--;
    }
  }
  if (appearance.plain || used() > columns) {
    return rows.map(
      (row) =>
        `${row.map((cell, column) => `${headings[column]}: ${plainText(cell)}`).join('; ')}.`,
    );
  }
  /** A row takes several lines if one of its cells does. `end` follows the first of them. */
  function linesOf(row: readonly Styled[], end: Styled = ''): Styled[] {
    const cellLines = widths.map((width, column) => fitList(row[column] ?? '', width));
    return range(Math.max(...cellLines.map(({ length }) => length))).map((line) => {
      const padded = widths.map((width, column) =>
        (isNumeric[column] ? padStart : padEnd)(cellLines[column]![line] ?? '', width),
      );
      return trimEnd(sentence`${joined(padded, gap)}${line === 0 ? end : ''}`);
    });
  }
  const room = Math.min(40, columns - used() - gap.length);
  const largest = Math.max(...(shares ?? [])) || 1;
  const barOf = (index: number) =>
    shares && room > 1 ? sentence`${gap}${bar((shares[index] ?? 0) / largest, room)}` : '';
  return [
    ...linesOf(headings).map(bold),
    ...rows.flatMap((row, index) => linesOf(row, barOf(index))),
  ];
}
