// The chance of winning after each move, as a bar for each.
import type { MoveChance } from '../../view/index.js';
import type { Block } from '../canvas/blocks.js';
import { glyph } from '../canvas/glyphs.js';
import { palette, seatColour } from '../canvas/palette.js';
import { bold, faint } from '../canvas/styled.js';
import { widest } from '../canvas/width.js';
import { cellsFor } from '../reports/bars.js';
import { onFelt } from './felt.js';

/** The best move's bar is in colour, and `remark` follows its figure. */
export function chanceBars(
  chances: readonly MoveChance[],
  { remark = '', isOnFelt = false } = {},
): Block {
  const labelWidth = widest(chances.map(({ label }) => label)) + 2;
  // The felt has less room, and a heading that says what the figures are.
  const wordsAfter = ({ figure, isBest }: MoveChance) =>
    ` ${isOnFelt ? '' : 'wins '}${figure}${isBest ? remark : ''}`;
  return {
    rows: chances.length,
    draw(grid) {
      const track = grid.columns - labelWidth - widest(chances.map(wordsAfter));
      chances.forEach((move, row) => {
        // A bar of only a few cells would say nothing, so it is left out.
        const cells = track < 4 ? 0 : cellsFor(move.chance, track);
        const inkOnFelt = move.isBest ? palette.gold : palette.faintWords;
        const styleOffFelt = move.isBest ? bold : faint;
        const style = (text: string) =>
          isOnFelt ? onFelt(text, inkOnFelt, move.isBest) : styleOffFelt(text);
        grid.write(0, row, style(move.label));
        if (move.isBest)
          grid.fill(labelWidth, 2 * row, cells, 2, isOnFelt ? inkOnFelt : seatColour(0));
        else grid.write(labelWidth, row, style(glyph('half').repeat(cells)));
        grid.write(labelWidth + cells, row, style(wordsAfter(move)));
      });
    },
  };
}

export const chancesInWords = (chances: readonly MoveChance[]): string =>
  `Chance of winning: ${chances.map(({ label, figure }) => `${label} ${figure}`).join(', ')}.`;
