// A page with nothing but a few sentences, such as one that has nothing to show yet.
import { halfOf } from '../../common/index.js';
import { joined } from '../../view/index.js';
import type { Block } from '../canvas/blocks.js';
import type { Grid } from '../canvas/grid.js';
import { palette } from '../canvas/palette.js';
import type { Styled } from '../canvas/styled.js';
import type { Size } from '../canvas/width.js';
import { wrap } from '../canvas/wrap.js';
import { cups } from '../pieces/cup.js';
import { dieSizes, drawDie } from '../pieces/die.js';
import { feltBlock, onFelt, bothRails } from '../pieces/felt.js';
import { type Page, withAndWithoutGaps } from './page.js';

/** Something to look at beside the sentences. */
interface Ornament extends Size {
  readonly draw: (grid: Grid) => void;
}

const { large, medium, small } = dieSizes;

const ornaments = {
  die: (): Ornament[] =>
    [large, medium, small].map((die) => ({
      ...die,
      draw: (grid) => drawDie(grid, 0, 0, die, { face: 5 }),
    })),
  cup: (): Ornament[] =>
    cups()
      .slice(1)
      .map((cup) => ({ ...cup, draw: (grid) => cup.draw(grid, 0, 0, palette.gold) })),
};

const leastColumnsForWords = 24;
const indent = 3;

/**
 * `margin` is the number of empty rows around each sentence. It gives an empty list if the window
 * is too narrow.
 */
function feltWith(
  label: string,
  sentences: readonly Styled[],
  ornament: Ornament,
  columns: number,
  margin: number,
): Block[] {
  const left = ornament.columns + 2 * indent;
  const room = columns - bothRails - left - 1;
  if (room < leastColumnsForWords) return [];
  const lines = wrap(joined(sentences, '\n'.repeat(1 + margin)), room);
  const rows = Math.max(ornament.rows, lines.length) + 2 * margin;
  const felt = feltBlock(bothRails + rows, { words: label, colour: palette.gold }, (felt) => {
    ornament.draw(felt.area(indent, halfOf(rows - ornament.rows), ornament.columns, ornament.rows));
    lines.forEach((line, row) => felt.write(left, halfOf(rows - lines.length) + row, onFelt(line)));
  });
  return [felt];
}

/** `label` is written on the rail, and the sentences on the felt. */
export const messagePage = (
  title: string,
  label: string,
  sentences: readonly Styled[],
  ornament: keyof typeof ornaments = 'die',
): Page => ({
  title,
  layouts: ({ columns }) =>
    [1, 0].flatMap((margin) =>
      ornaments[ornament]()
        .flatMap((each) => feltWith(label, sentences, each, columns, margin))
        .flatMap((felt) => withAndWithoutGaps(felt)),
    ),
  lines: () => [...sentences],
});
