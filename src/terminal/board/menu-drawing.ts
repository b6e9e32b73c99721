import {
  beside,
  fit,
  fitPhrase,
  glyph,
  ink,
  seatInk,
  type Size,
  widest,
  wrapAll,
} from '../../render/index.js';
import type { Menu } from '../../session/front.js';

function drawItems({ choices }: Menu<unknown>, pointed: number, columns: number): string[][] {
  const described = choices.filter(({ description }) => description);
  const labelWidth = Math.min(Math.floor(columns / 2), widest(described.map(({ label }) => label)));
  const room = columns - labelWidth - 4;
  return choices.map(({ label, description, seat }, index) => {
    const paint = seat === undefined ? (index === pointed ? ink.active : ink.none) : seatInk(seat);
    const name = paint(description ? fit(label, labelWidth) : label);
    const head =
      index === pointed ? `${ink.active(glyph('pointer'))} ${ink.strong(name)}` : `  ${name}`;
    if (!description) return [head];
    return beside(
      [head],
      typeof description === 'string' ? [ink.faint(description)] : fitPhrase(description, room),
      labelWidth + 4,
    );
  });
}

/** The items around the pointer that fit, with a mark where more lie beyond. */
function scrolled(items: readonly string[][], pointed: number, rows: number): string[] {
  const lines = items.flat();
  if (lines.length <= rows) return lines;
  const at = items.slice(0, pointed).flat().length;
  const top = Math.max(0, Math.min(at - Math.floor((rows - 1) / 2), lines.length - rows));
  const shown = lines.slice(top, top + rows);
  if (top > 0 && at > top) shown[0] = ink.faint(`  ${glyph('less')} more`);
  if (top + rows < lines.length && at < top + rows - 1)
    shown[rows - 1] = ink.faint(`  ${glyph('more')} more`);
  return shown;
}

const keysOf = ({ isMain }: Menu<unknown>) =>
  `${glyph('upDown')} Move  Enter Choose  ${isMain ? '' : 'Esc Back  '}q Exit`;

export function drawMenu(
  menu: Menu<unknown>,
  pointed: number,
  size: Size,
  isUnderBoard: boolean,
  isLost = false,
): string[] {
  const { columns, rows } = size;
  const items = drawItems(menu, pointed, columns);
  const question = wrapAll(
    [...(menu.preface === undefined ? [] : [menu.preface]), ink.strong(menu.question)],
    columns,
  );
  const legend = isLost ? [`Keys: ${keysOf(menu)}`] : isUnderBoard ? [] : [ink.faint(keysOf(menu))];
  // In a low window, the choices and the result above them matter most.
  if (isUnderBoard && items.length + question.length + 5 > rows)
    return scrolled(items, pointed, rows - 4);
  return [
    ...question,
    ...scrolled(items, pointed, rows - question.length - legend.length),
    ...legend,
  ];
}
