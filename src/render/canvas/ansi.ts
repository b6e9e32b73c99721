// Turns styled text into a terminal's codes. This happens only as the text is written out.
import { cursorTo } from '@inquirer/ansi';
import chalk from 'chalk';
import { codeOf } from './palette.js';
import { colourOf, type Run, type Styled } from './styled.js';
import { spaces, width } from './width.js';

function runToAnsi(run: Run): string {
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

/** Gives the line with its colours as a terminal's codes. */
export const toAnsi = (line: Styled): string =>
  typeof line === 'string' ? line : line.map(runToAnsi).join('');
