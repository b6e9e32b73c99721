import { ink } from './colours.js';
import { glyph } from './glyphs.js';

/** Whole cells for a share. Only nothing looks empty, and only all looks full. */
function cells(share: number, columns: number): number {
  if (share <= 0) return 0;
  if (share >= 1) return columns;
  return Math.min(columns - 1, Math.max(1, Math.round(share * columns)));
}

export const bar = (share: number, columns: number): string =>
  ink.active(glyph('full').repeat(cells(share, Math.max(2, columns))));

export function progressBar(
  safe: number,
  atRisk: number,
  columns: number,
  paint = ink.good,
  /** The share of the whole, among the safe points, that was a head start. */
  given = 0,
): string {
  const room = Math.max(2, columns);
  const solid = cells(safe, room);
  const reach = cells(safe + atRisk, room);
  const start = Math.min(solid, cells(given, room));
  return (
    paint(
      glyph('given').repeat(start) +
        glyph('full').repeat(solid - start) +
        glyph('half').repeat(reach - solid),
    ) + ink.faint(glyph('empty').repeat(room - reach))
  );
}
