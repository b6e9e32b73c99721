// How a run's style is written in an SVG.
import chalk from 'chalk';
import { codeOf, colourOf, filmColours, type Run } from '../../render/index.js';

const firstGrey = 232;

/** From 16 up, the 256 colours are a cube of 6 by 6 by 6, and then 24 greys. */
export function hexOf(code: number): string {
  const levels = [36, 6, 1].map((divisor) => {
    if (code >= firstGrey) return 8 + 10 * (code - firstGrey);
    return [0, 95, 135, 175, 215, 255][Math.floor((code - 16) / divisor) % 6]!;
  });
  return `#${Buffer.from(levels).toString('hex')}`;
}

export interface SvgStyle {
  readonly colour: string;
  readonly background?: string;
  /** Two more digits make the colour faint. With `opacity`, a browser would need a layer. */
  readonly alpha: string;
  /** The attribute for bold text, or nothing. */
  readonly weight: string;
}

function textColourOf(run: Run): string {
  const colour = colourOf(run);
  const code = codeOf(colour);
  if (code !== undefined) return hexOf(code);
  return (colour?.basic && filmColours.basic[colour.basic]) ?? filmColours.text;
}

export function svgStyleOf(styledRun: Run): SvgStyle {
  const run: Run = chalk.level > 0 ? styledRun : { text: '' };
  const colour = textColourOf(run);
  const backgroundCode = codeOf(run.background);
  const background = backgroundCode === undefined ? undefined : hexOf(backgroundCode);
  return {
    colour: run.inverse ? filmColours.background : colour,
    background: run.inverse ? colour : background,
    alpha: run.faint ? '99' : '',
    weight: run.bold ? ' font-weight="700"' : '',
  };
}
