import { ink } from './colours.js';
import { glyph } from './glyphs.js';
import { fit, padEnd, width } from './text.js';

/** The cells that a box's borders and margins add to the width of its lines. */
export const boxMargin = 4;

export function box(
  lines: readonly string[],
  inner: number,
  paint = ink.none,
  title = '',
): string[] {
  const rule = (count: number) => glyph('across').repeat(Math.max(0, count));
  const label = title && ` ${fit(title, inner - 2)} `;
  const side = paint(glyph('down'));
  return [
    paint(glyph('topLeft') + rule(1)) +
      label +
      paint(rule(inner + 1 - width(label)) + glyph('topRight')),
    ...lines.map((line) => `${side} ${padEnd(fit(line, inner), inner)} ${side}`),
    paint(glyph('bottomLeft') + rule(inner + 2) + glyph('bottomRight')),
  ];
}
