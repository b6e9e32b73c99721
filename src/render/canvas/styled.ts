// Text with its colours kept beside it, so that it can be measured and cut before chalk colours it.
import { type Piece, plainText, sentence } from '../../view/index.js';
import { type Colour, isSolid, palette, seatColour } from './palette.js';
import { spaces, width } from './width.js';

export interface Style {
  readonly colour?: Colour;
  readonly background?: Colour;
  readonly bold?: boolean;
  readonly faint?: boolean;
  readonly inverse?: boolean;
}

/** A run is a piece of text in one style. With a seat and no colour, it takes the seat's. */
export interface Run extends Piece, Style {
  /**
   * The cursor is moved to this column first. It is set where terminals may disagree on the width
   * of this run or the one before.
   */
  readonly column?: number;
}

export type Styled = string | readonly Run[];

export const runsOf = (line: Styled): readonly Run[] =>
  typeof line === 'string' ? [{ text: line }] : line;

/** Gives the line a style, except where a run has its own. */
export const styled = (line: Styled, style: Style): Run[] =>
  runsOf(line).map((run) => ({ ...style, ...run }));

export const bold = (line: Styled): Run[] => styled(line, { bold: true });
export const faint = (line: Styled): Run[] => styled(line, { faint: true });
export const inColour = (line: Styled, colour?: Colour): Run[] => styled(line, { colour });

export const widthOf = (line: Styled): number => width(plainText(line));

export const padEnd = (line: Styled, columns: number): Styled =>
  sentence`${line}${spaces(columns - widthOf(line))}`;

export const padStart = (line: Styled, columns: number): Styled =>
  sentence`${spaces(columns - widthOf(line))}${line}`;

/** The part of a line between two places in its text. */
export function slice(line: Styled, start: number, end: number): Run[] {
  let passed = 0;
  return runsOf(line).map((run) => {
    const text = run.text.slice(Math.max(0, start - passed), Math.max(0, end - passed));
    passed += run.text.length;
    return { ...run, text };
  });
}

export const trimEnd = (line: Styled): Run[] => slice(line, 0, plainText(line).trimEnd().length);

export const colourOf = ({ colour, seat }: Run): Colour | undefined =>
  colour ?? (seat === undefined ? undefined : seatColour(seat));

/** Puts words on this colour. With outlines, they stand between the two `marks` instead. */
export function highlight(words: Styled, colour: Colour, marks = '[]'): Run[] {
  const text = plainText(words);
  if (!isSolid()) return [{ text: marks[0] + text + marks[1], colour, inverse: true, bold: true }];
  const textColour = colour.isDark ? palette.white : palette.black;
  return [{ text: ` ${text} `, colour: textColour, background: colour, bold: true }];
}
