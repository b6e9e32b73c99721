// From a line with colour codes to pieces that each have one place and one style.
import { width } from '../../render/index.js';

export interface Style {
  readonly colour?: string;
  readonly bold?: boolean;
  readonly faint?: boolean;
  readonly inverse?: boolean;
}

export interface Run extends Style {
  readonly column: number;
  readonly text: string;
}

const basic: Record<string, string> = {
  31: '#f2686f',
  32: '#5cc878',
  35: '#d48ae8',
  36: '#4cc6d6',
};

/** From the 6 by 6 by 6 cube of the 256 colours. */
const cube = (code: number) =>
  `#${[36, 6, 1].map((step) => ['00', '5f', '87', 'af', 'd7', 'ff'][Math.floor((code - 16) / step) % 6]).join('')}`;

function restyle(style: Style, code: string): Style {
  if (code.startsWith('38;5;')) return { ...style, colour: cube(Number(code.slice(5))) };
  if (code === '39' || code in basic) return { ...style, colour: basic[code] };
  if (code === '22') return { ...style, bold: undefined, faint: undefined };
  if (code === '7' || code === '27') return { ...style, inverse: code === '7' || undefined };
  return code === '1' ? { ...style, bold: true } : code === '2' ? { ...style, faint: true } : style;
}

/** Lines, blocks and pips, which are drawn as shapes so that they join up in any font. */
export const shapes = '─━│╭╮╰╯═║╔╗╚╝▀▄█▓▒░●';
/** Shapes, or words. Both end at a wide gap, so that one piece serves many frames. */
const pieces = new RegExp(
  `[${shapes}](?: {0,3}[${shapes}])*|[^ ${shapes}](?: ?[^ ${shapes}])*`,
  'gu',
);

export function runsOf(line: string): Run[] {
  const runs: Run[] = [];
  let [style, column]: [Style, number] = [{}, 0];
  line.split(/\x1b\[([\d;]*)m/).forEach((text, index) => {
    if (index % 2 === 1) return void (style = restyle(style, text));
    if (style.inverse && text) runs.push({ ...style, column, text });
    else
      for (const found of text.matchAll(pieces))
        runs.push({ ...style, column: column + width(text.slice(0, found.index)), text: found[0] });
    column += width(text);
  });
  return runs;
}
