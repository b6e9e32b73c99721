// Draws a saved game above a menu. Every game takes the same rows, so that the menu holds still.
import { halfOf } from '../../common/index.js';
import { bold, faint, fitLine, fitsIn, Grid, type Size, type Styled } from '../../render/index.js';
import type { ShownGame } from '../../session/ui.js';
import { plainText, sentence } from '../../view/index.js';
import { boardSize } from './layout.js';
import { scoreForms } from './scores.js';

/** A low window has only the title and the caption, on one row. */
export const rowsOfShownGame = ({ rows }: Size): number =>
  rows >= 24 ? Math.min(18, halfOf(rows)) : rows >= 14 ? 6 : 1;

/** `window` is the size of the whole window. */
export function drawShownGame({ title, scene, caption }: ShownGame, window: Size): Styled[] {
  const { columns } = boardSize(window);
  const rows = rowsOfShownGame(window);
  const faintCaption = faint(plainText(caption));
  if (rows === 1) return [fitLine(sentence`${bold(title)}  ${faintCaption}`, columns)];

  const grid = Grid.blank(columns, rows);
  grid.write(0, 0, bold(title));
  // Under the scores come the caption and an empty row.
  const room = rows - 3;
  // The menu has a pointer of its own, so the one at the player to move is left out.
  const forms = scoreForms(scene, columns, { hasPointer: false });
  // If the scores can do without it, the row under the title stays empty.
  const scores =
    forms.find((form) => form.showsEverything && fitsIn(form, room - 1)) ??
    forms.find((form) => fitsIn(form, room));
  if (scores)
    scores.draw(grid.area(0, 1 + Math.ceil((room - scores.rows) / 2), columns, scores.rows));
  grid.write(0, rows - 2, fitLine(faintCaption, columns));
  return grid.lines();
}
