import truncatedWidth from 'fast-string-truncated-width';
import stringWidth from 'fast-string-width';
import { wrapAnsi } from 'fast-wrap-ansi';
import { range } from '../engine/index.js';
import { glyph } from './glyphs.js';

export type { Size } from '../engine/index.js';

/** In terminal cells. inquirer measures with the same library, so the two agree. */
export const width = (text: string): number => stringWidth(text);

export const widest = (lines: readonly string[]): number =>
  lines.reduce((most, line) => Math.max(most, width(line)), 0);

/** Cuts text that is too wide, and ends it with an ellipsis. */
export function fit(text: string, columns: number): string {
  const options = { limit: Math.max(0, columns), ellipsis: glyph('ellipsis') };
  const { truncated, ellipsed, index } = truncatedWidth(text, options);
  if (!truncated) return text;
  // The codes in the part that is cut off still have to end the colours that began before it.
  const codes = text.slice(index).match(/\x1b\[[\d;]*m/g) ?? [];
  return text.slice(0, index) + (ellipsed ? options.ellipsis : '') + codes.join('');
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

/** Adds empty lines, up to this many rows. */
export const padRows = (lines: readonly string[], rows: number): string[] => [
  ...lines,
  ...Array<string>(Math.max(0, rows - lines.length)).fill(''),
];

/** The lines of the first form that fits. A form is a list of parts, and needs all of them. */
export const firstThatFits = (
  forms: readonly (string[] | undefined)[][],
  rows: number,
): string[] | undefined =>
  forms
    .find((parts) => parts.every(Boolean) && parts.flat().length <= rows)
    ?.flatMap((part) => part!);
