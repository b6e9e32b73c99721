import { drawLetters, drawStars } from './letters.js';
import { appearance } from './appearance.js';
import { type Ink, ink, seatInk } from './colours.js';
import { centre, padEnd, widest, wrapAll } from './text.js';

export interface Banner {
  readonly word: string;
  readonly lines: readonly string[];
  readonly paint: Ink;
  /** Counts up while stars twinkle. Without it there are none. */
  readonly beat?: number;
}

/** Large letters in a frame, or at scale 0 the frame and its lines alone. Undefined if too wide. */
export function drawBanner(
  { word, lines, paint, beat }: Banner,
  columns: number,
  scale: number,
): string[] | undefined {
  const inner = columns - 4;
  const letters = scale > 0 ? drawLetters(word, scale) : [];
  if (widest(letters) > inner) return undefined;
  const margin = Math.floor((inner - widest(letters)) / 2) - 2;
  const stars = (row: number) => seatInk(row + (beat ?? 0))(drawStars(margin, row, beat ?? 0));
  const rows = [
    ...letters.map((line, row) =>
      beat === undefined || margin < 1
        ? centre(paint(line), inner)
        : `${stars(row)}  ${paint(line)}  ${stars(row + letters.length)}`,
    ),
    ...(scale > 1 ? [''] : []),
    ...wrapAll(lines, inner).map((line) => centre(paint(ink.strong(line)), inner)),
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
