import type { Boxes } from '../engine/index.js';
import { box } from './box.js';
import { ink } from './colours.js';
import { glyph } from './glyphs.js';
import { beside, centre, padEnd, type Size } from './text.js';

/** Numbered boxes, with a pointer under the one that is asked for. In a small window, one line. */
export function drawBoxes({ cells, asked }: Boxes, { columns, rows }: Size): string[] {
  const paint = (index: number) => (index === asked ? ink.active : ink.faint);
  const shown = cells.map((cell, index) => (cell === ' ' && index === asked ? '?' : cell));
  if (5 * cells.length > columns || rows < 6)
    return [
      shown
        .map((cell, index) => (index === asked ? paint(index)(`[${cell}]`) : cell.trim() || '_'))
        .join(' '),
    ];
  return shown
    .map((cell, index) => [
      ...box([index === asked ? ink.selected(cell) : cell], 1, paint(index)),
      paint(index)(padEnd(centre(`${index + 1}`, 5), 5)),
      index === asked ? paint(index)(centre(glyph('up'), 5)) : '',
    ])
    .reduce((row, next, index) => beside(row, next, 5 * index));
}
