// Breaks text into lines.
import { characters } from '../../common/index.js';
import { plainText } from '../../view/index.js';
import { type Run, runsOf, type Styled, widthOf } from './styled.js';
import { width } from './width.js';

/** Breaks a line between words, or between the characters of a word that is too long for any line. */
export function wrapStyled(line: Styled, columns: number): Styled[] {
  const whole = plainText(line);
  const lineBreak = whole.indexOf('\n');
  if (lineBreak >= 0)
    return [slice(line, 0, lineBreak), slice(line, lineBreak + 1, Infinity)].flatMap((part) =>
      wrapStyled(part, columns),
    );
  if (width(whole) <= columns) return [line];
  const spans: { start: number; end: number }[] = [];
  for (const { 0: word, index } of whole.matchAll(/[^ ]+/g)) {
    let start = index;
    for (const part of width(word) > columns ? characters(word) : [word]) {
      const [last, end] = [spans.at(-1), start + part.length];
      if (last && width(whole.slice(last.start, end)) <= columns) last.end = end;
      else spans.push({ start, end });
      start = end;
    }
  }
  return spans.map(({ start, end }) => slice(line, start, end));
}

function slice(line: Styled, start: number, end: number): Run[] {
  let passed = 0;
  return runsOf(line).map((run) => {
    const text = run.text.slice(Math.max(0, start - passed), Math.max(0, end - passed));
    passed += run.text.length;
    return { ...run, text };
  });
}

/** Fills lines with items, and never splits an item. */
export function flow(items: readonly Styled[], columns: number, gap = '  '): Run[][] {
  const lines: Run[][] = [];
  for (const item of items) {
    const last = lines.at(-1);
    if (!last || widthOf(last) + gap.length + widthOf(item) > columns)
      lines.push([...runsOf(item)]);
    else last.push({ text: gap }, ...runsOf(item));
  }
  return lines;
}
