import { appearance } from './appearance.js';
import { type Ink, ink, seatInk } from './colours.js';
import { drawLetters, drawStars, hasLetters } from './letters.js';
import { centre, fit, padEnd, widest, width, wrapAll } from './text.js';

export interface Banner {
  /** The winner's name, or a word for a draw, and what may follow it where there is room. */
  readonly name: string;
  readonly verb?: string;
  /** A word that follows those two, and takes the largest letters from them. */
  readonly shout?: string;
  /** The banner then has every colour, and more stars. */
  readonly isGreatest?: boolean;
  readonly lines: readonly string[];
  readonly paint: Ink;
  /** Counts up while stars twinkle. Without it there are none. */
  readonly beat?: number;
}

/** The first of the texts that fits in large letters, if the letters exist. */
const drawWords = (texts: readonly string[], paint: Ink, columns: number, scale: number) =>
  texts
    .filter(hasLetters)
    .map((text) => drawLetters(text, scale).map(paint))
    .find((letters) => widest(letters) <= columns);

/** The name in large letters, or at scale 0 as a line that stands out. Undefined if too wide. */
function drawName({ name, verb = '', paint }: Banner, columns: number, scale: number) {
  if (scale > 0) return drawWords([`${name} ${verb}`.trim(), name], paint, columns, scale);
  return [ink.selected(`[ ${`${fit(name, columns - verb.length - 5)} ${verb}`.trim()} ]`)];
}

/** The name in smaller letters, and the shout under it. */
function drawShout(banner: Banner, columns: number, scale: number) {
  const { name, verb, shout = '', isGreatest, paint, beat = 0 } = banner;
  if (scale === 0) return drawName({ ...banner, verb: `${verb} ${shout}` }, columns, 0);
  const lead = drawWords([`${name} ${verb}`], paint, columns, 1) ?? drawName(banner, columns, 0)!;
  const letters = drawLetters(shout, scale);
  if (widest(letters) > columns) return undefined;
  return [...lead, ...letters.map((line, row) => (isGreatest ? seatInk(row + beat) : paint)(line))];
}

export function drawBanner(banner: Banner, columns: number, scale: number): string[] | undefined {
  const { lines, paint, beat, shout, isGreatest } = banner;
  const inner = columns - 4;
  const letters = (shout ? drawShout : drawName)(banner, inner, scale);
  if (!letters) return undefined;
  const stars = (room: number, row: number) =>
    seatInk(row + (beat ?? 0))(drawStars(room, row, beat ?? 0));
  const shower = (row: number) => (isGreatest && scale > 1 ? [stars(inner, row)] : []);
  const rows = [
    ...shower(20),
    ...letters.map((line, row) => {
      const margin = Math.floor((inner - width(line)) / 2) - 2;
      return beat === undefined || margin < 1
        ? centre(line, inner)
        : `${stars(margin, row)}  ${line}  ${stars(margin, row + letters.length)}`;
    }),
    ...shower(21),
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
