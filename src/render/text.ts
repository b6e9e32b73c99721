import cliTruncate from 'cli-truncate';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { range } from '../engine/index.js';
import { glyph } from './look.js';

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** Latin letters, colour codes and our own glyphs. */
const simple = /^[ -~\xa1-\xac\xae-\u017f\x1b\u2190-\u2193\u2500-\u2593●○❯…·]*$/;

/** In terminal cells. Our own glyphs take one each, which spares most lines the slow general case. */
export function width(text: string): number {
  if (!simple.test(text)) return stringWidth(text.replace(/[\u2500-\u2593]/g, '.'));
  let cells = text.length;
  for (let at = text.indexOf('\x1b'); at >= 0; at = text.indexOf('\x1b', at + 1))
    cells -= text.indexOf('m', at) + 1 - at;
  return cells;
}

export const widest = (lines: readonly string[]): number =>
  lines.reduce((most, line) => Math.max(most, width(line)), 0);

export function fit(text: string, columns: number): string {
  if (width(text) <= columns) return text;
  const cut = (room: number) =>
    cliTruncate(text, Math.max(0, room), { truncationCharacter: glyph('ellipsis') });
  // cli-truncate keeps a wide character that only half fits.
  const fitted = cut(columns);
  return width(fitted) <= columns ? fitted : cut(columns - 1);
}

export const spaces = (count: number): string => ' '.repeat(Math.max(0, count));

export const padEnd = (text: string, columns: number): string =>
  text + spaces(columns - width(text));

export const padStart = (text: string, columns: number): string =>
  spaces(columns - width(text)) + text;

export const centre = (text: string, columns: number): string =>
  spaces(Math.floor((columns - width(text)) / 2)) + text;

/** Breaks a line between words. Every part keeps the line's indent. */
export function wrap(line: string, columns: number): string[] {
  if (width(line) <= columns) return [line];
  const indent = spaces(Math.min(line.length - line.trimStart().length, columns / 2));
  return wrapAnsi(line.trimStart(), Math.max(2, columns - indent.length), { hard: true })
    .split('\n')
    .map((part) => indent + part);
}

export const wrapAll = (lines: readonly string[], columns: number): string[] =>
  lines.flatMap((line) => wrap(line, columns));

/** Fills lines with items, and never splits an item. */
export function flow(items: readonly string[], columns: number, gap = '  '): string[] {
  const lines: string[] = [];
  for (const item of items) {
    const last = lines.at(-1);
    if (last === undefined || width(last + gap + item) > columns) lines.push(item);
    else lines[lines.length - 1] = last + gap + item;
  }
  return lines;
}

/** Sets two blocks side by side, the second starting at `column`. */
export const beside = (
  left: readonly string[],
  right: readonly string[],
  column: number,
): string[] =>
  range(Math.max(left.length, right.length)).map((row) =>
    (padEnd(left[row] ?? '', column) + (right[row] ?? '')).trimEnd(),
  );
