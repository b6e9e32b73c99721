import { glyph } from '../canvas/glyphs.js';
import { palette } from '../canvas/palette.js';
import { inColour, type Styled } from '../canvas/styled.js';

/** How many cells stand for a share from 0 to 1. Only 0 looks empty, and only 1 looks full. */
export function cellsFor(share: number, columns: number): number {
  if (share <= 0) return 0;
  if (share >= 1) return columns;
  return Math.min(columns - 1, Math.max(1, Math.round(share * columns)));
}

export const bar = (share: number, columns: number): Styled =>
  inColour(glyph('full').repeat(cellsFor(share, Math.max(2, columns))), palette.active);

/** A bar that also shows the part which is still empty. */
export function progressBar(share: number, columns: number): Styled {
  const room = Math.max(2, columns);
  const full = cellsFor(share, room);
  return [
    { text: glyph('full').repeat(full), colour: palette.good },
    { text: glyph('empty').repeat(room - full), faint: true },
  ];
}
