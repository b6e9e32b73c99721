import { glyph } from '../canvas/glyphs.js';
import { ink } from './colours.js';

/** Whole cells for a share. Only nothing looks empty, and only all looks full. */
export function cellsFor(share: number, columns: number): number {
  if (share <= 0) return 0;
  if (share >= 1) return columns;
  return Math.min(columns - 1, Math.max(1, Math.round(share * columns)));
}

export const bar = (share: number, columns: number): string =>
  ink.active(glyph('full').repeat(cellsFor(share, Math.max(2, columns))));

export function progressBar(share: number, columns: number, paint = ink.good): string {
  const room = Math.max(2, columns);
  const full = cellsFor(share, room);
  return paint(glyph('full').repeat(full)) + ink.faint(glyph('empty').repeat(room - full));
}
