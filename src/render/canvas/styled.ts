// Text with its colours kept beside it, so that it can be measured and cut before chalk colours it.
import { cursorTo } from '@inquirer/ansi';
import chalk from 'chalk';
import { characters } from '../../common/index.js';
import type { Player, Seat } from '../../engine/index.js';
import { type Piece, plainText, who } from '../../view/index.js';
import { codeOf, type Colour, isSolid, palette, seatColour } from './palette.js';
import { fit, fitName, spaces, width } from './width.js';

export interface Style {
  readonly colour?: Colour;
  readonly background?: Colour;
  readonly bold?: boolean;
  readonly faint?: boolean;
  readonly inverse?: boolean;
}

/** Text in one style. A name has its seat's colour, unless it is given another. */
export interface Run extends Piece, Style {
  /** The column at which it is put, where terminals may differ on its width or on that of the run before. */
  readonly column?: number;
}

export type Styled = string | readonly Run[];

export const runsOf = (line: Styled): readonly Run[] =>
  typeof line === 'string' ? [{ text: line }] : line;

/** Gives the line a style, except where a run has its own. */
export const styled = (line: Styled, style: Style): Run[] =>
  runsOf(line).map((run) => ({ ...style, ...run }));

export const widthOf = (line: Styled): number => width(plainText(line));

export const colourOf = ({ colour, seat }: Run): Colour | undefined =>
  colour ?? (seat === undefined ? undefined : seatColour(seat));

function paint(run: Run): string {
  const colour = colourOf(run);
  const [code, backgroundCode] = [codeOf(colour), codeOf(run.background)];
  const basic = code === undefined ? colour?.basic : undefined;
  let style = chalk;
  if (code !== undefined) style = style.ansi256(code);
  if (basic) style = style[basic];
  if (backgroundCode !== undefined) style = style.bgAnsi256(backgroundCode);
  // xterm brightens a basic colour that is bold, until it cannot be read on white.
  if (run.bold && !basic) style = style.bold;
  if (run.faint) style = style.dim;
  if (run.inverse) style = style.inverse;
  const { column } = run;
  if (column === undefined) return style(run.text);
  // Spaces go first, so that the background has no hole where the terminal draws the text narrower.
  return [spaces(width(run.text)), run.text].map((text) => cursorTo(column) + style(text)).join('');
}

/** The line as a terminal takes it. */
export const coloured = (line: Styled): string =>
  typeof line === 'string' ? line : line.map(paint).join('');

/** Words on a patch of colour. With outlines, they stand between the two `marks` instead. */
export function patch(words: Styled, colour: Colour, marks = '[]'): Run[] {
  const text = plainText(words);
  if (!isSolid()) return [{ text: marks[0] + text + marks[1], colour, inverse: true, bold: true }];
  const lettering = colour.isDark ? palette.white : palette.black;
  return [{ text: ` ${text} `, colour: lettering, background: colour, bold: true }];
}

export const withShortNames = (line: Styled, columns: number): Run[] =>
  runsOf(line).map((run) =>
    run.seat === undefined ? run : { ...run, text: fitName(run, columns) },
  );

/** The name of a seat, in at most this many columns. */
export const shortName = (players: readonly Player[], seat: Seat, columns: number): string =>
  plainText(withShortNames(who({ players }, seat), columns));

/** Makes a line fit: first by shortening the names in it, and then by cutting off its end. */
export function fitStyled(line: Styled, columns: number): readonly Run[] {
  const excess = widthOf(line) - columns;
  if (excess <= 0) return runsOf(line);
  const names = runsOf(line).map(({ text, seat }) => (seat === undefined ? 0 : width(text)));
  let room = columns;
  return withShortNames(line, Math.max(4, Math.max(...names) - excess)).map((run) => {
    const text = fit(run.text, room);
    room = text === run.text ? room - width(text) : 0;
    return { ...run, text };
  });
}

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
