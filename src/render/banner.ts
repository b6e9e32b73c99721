import { appearance } from './appearance.js';
import { type Ink, ink, seatInk } from './colours.js';
import { drawLetters, drawStars, hasLetters } from './letters.js';
import { centre, fit, padEnd, widest, wrapAll } from './text.js';

export interface Banner {
  /** The winner's name, or a word for a draw, and what may follow it where there is room. */
  readonly name: string;
  readonly verb?: string;
  readonly lines: readonly string[];
  readonly paint: Ink;
  /** Counts up while stars twinkle. Without it there are none. */
  readonly beat?: number;
}

/** The name in large letters, or at scale 0 as a line that stands out. Undefined if too wide. */
function drawName({ name, verb = '', paint }: Banner, columns: number, scale: number) {
  if (scale === 0)
    return [ink.selected(`[ ${`${fit(name, columns - verb.length - 5)} ${verb}`.trim()} ]`)];
  if (!hasLetters(name)) return undefined;
  return [`${name} ${verb}`.trim(), name]
    .map((text) => drawLetters(text, scale).map(paint))
    .find((letters) => widest(letters) <= columns);
}

export function drawBanner(banner: Banner, columns: number, scale: number): string[] | undefined {
  const { lines, paint, beat } = banner;
  const inner = columns - 4;
  const letters = drawName(banner, inner, scale);
  if (!letters) return undefined;
  const margin = Math.floor((inner - widest(letters)) / 2) - 2;
  const stars = (row: number) => seatInk(row + (beat ?? 0))(drawStars(margin, row, beat ?? 0));
  const rows = [
    ...letters.map((line, row) =>
      beat === undefined || margin < 1
        ? centre(line, inner)
        : `${stars(row)}  ${line}  ${stars(row + letters.length)}`,
    ),
    ...wrapAll(lines, inner).map((line) => centre(line, inner)),
  ];
  const [topLeft, topRight, bottomLeft, bottomRight, across = '', down = ''] = appearance.ascii
    ? '++++=|'
    : '╔╗╚╝═║';
  const rule = across.repeat(columns - 2);
  return [
    paint(topLeft + rule + topRight),
    ...rows.map((row) => `${paint(down)} ${padEnd(row, inner)} ${paint(down)}`),
    paint(bottomLeft + rule + bottomRight),
  ];
}
