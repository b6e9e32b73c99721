import { range } from '../engine/index.js';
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

/** Chances over time, as columns that rise or hang from the line of an even chance, `steps` rows each way. */
export function chanceChart(chances: readonly number[], columns: number, steps: number): string[] {
  const room = Math.max(2, columns - 6);
  const count =
    room < chances.length ? room : chances.length * Math.min(3, Math.floor(room / chances.length));
  const levels = range(count).map((column) => {
    const chance =
      chances[Math.round((column / Math.max(1, count - 1)) * (chances.length - 1))] ?? 0.5;
    return Math.round(2 * steps * (chance - 0.5));
  });
  return range(2 * steps + 1).map((line) => {
    const row = steps - line;
    const label = row % 2 === 0 ? `${50 + (50 * row) / steps}%` : '';
    const marks = levels.map((level) => {
      if (row === 0) return glyph('middle');
      return (row > 0 ? level >= row : level <= row) ? glyph('full') : ' ';
    });
    const paint = row === 0 ? ink.faint : row > 0 ? ink.good : ink.bad;
    return `${label.padStart(4)} ${glyph('axis')}${paint(marks.join('').trimEnd())}`;
  });
}
