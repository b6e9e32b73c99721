// A film has no terminal to look its colours up in, so this is the film's own.
import chalk from 'chalk';
import { type BasicColour, codeOf, colourOf, type Run } from '../../render/index.js';

export const paper = '#14161b';
const usualInk = '#e2e4e9';

const basic: Partial<Record<BasicColour, string>> = {
  red: '#f2686f',
  green: '#5cc878',
  magenta: '#d48ae8',
  cyan: '#4cc6d6',
};

const firstGrey = 232;

/** From 16 up, the 256 colours are a cube of 6 by 6 by 6, and then 24 greys. */
export function hexOf(code: number): string {
  const levels = [36, 6, 1].map((step) => {
    if (code >= firstGrey) return 8 + 10 * (code - firstGrey);
    return [0, 95, 135, 175, 215, 255][Math.floor((code - 16) / step) % 6]!;
  });
  return `#${Buffer.from(levels).toString('hex')}`;
}

/** A run's colours, and the rest of its style as attributes. */
export interface Look {
  readonly ink: string;
  readonly paper?: string;
  /** Two more digits for the ink, which make it faint. With `opacity`, a browser would need a layer. */
  readonly alpha: string;
  readonly weight: string;
}

export function lookOf(styledRun: Run): Look {
  const run: Run = chalk.level > 0 ? styledRun : { text: '' };
  const colour = colourOf(run);
  const [code, backgroundCode] = [codeOf(colour), codeOf(run.background)];
  const ink =
    code === undefined ? ((colour?.basic && basic[colour.basic]) ?? usualInk) : hexOf(code);
  const background = backgroundCode === undefined ? undefined : hexOf(backgroundCode);
  return {
    ...(run.inverse ? { ink: paper, paper: ink } : { ink, paper: background }),
    alpha: run.faint ? '99' : '',
    weight: run.bold ? ' font-weight="700"' : '',
  };
}
