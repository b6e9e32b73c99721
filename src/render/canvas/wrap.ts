// Breaks text into lines.
import { characters } from '../../common/index.js';
import { plainText } from '../../view/index.js';
import { type Run, runsOf, slice, type Styled, widthOf } from './styled.js';
import { spaces, width } from './width.js';

/**
 * Breaks a line between words, or between the characters of a word that is too long for any line.
 * Every part keeps the line's indent.
 */
export function wrap(line: Styled, columns: number): Styled[] {
  const whole = plainText(line);
  const lineBreak = whole.indexOf('\n');
  if (lineBreak >= 0)
    return [slice(line, 0, lineBreak), slice(line, lineBreak + 1, Infinity)].flatMap((part) =>
      wrap(part, columns),
    );
  if (width(whole) <= columns) return [line];
  const indent = spaces(Math.min(whole.length - whole.trimStart().length, columns / 2));
  const room = columns - indent.length;
  const spans: { start: number; end: number }[] = [];
  for (const { 0: word, index } of whole.matchAll(/[^ ]+/g)) {
    let start = index;
    for (const part of width(word) > room ? characters(word) : [word]) {
      const [last, end] = [spans.at(-1), start + part.length];
      if (last && width(whole.slice(last.start, end)) <= room) last.end = end;
      else spans.push({ start, end });
      start = end;
    }
  }
  return spans.map(({ start, end }) => [
    ...(indent ? [{ text: indent }] : []),
    ...slice(line, start, end),
  ]);
}

export const wrapAll = (lines: readonly Styled[], columns: number): Styled[] =>
  lines.flatMap((line) => wrap(line, columns));

/** Fills lines with items, and never splits an item. */
export function fillLines(items: readonly Styled[], columns: number, gap = '  '): Run[][] {
  const lines: Run[][] = [];
  for (const item of items) {
    const last = lines.at(-1);
    if (!last || widthOf(last) + gap.length + widthOf(item) > columns)
      lines.push([...runsOf(item)]);
    else last.push({ text: gap }, ...runsOf(item));
  }
  return lines;
}
