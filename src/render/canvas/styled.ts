// Text with its colours kept beside it, so that it can be measured and cut before chalk colours it.
import { cursorTo } from '@inquirer/ansi';
import chalk from 'chalk';
import { type Piece, plainText } from '../../view/index.js';
import { codeOf, type Colour, isSolid, palette, seatColour } from './palette.js';
import { spaces, width } from './width.js';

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
