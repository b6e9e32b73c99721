// The end of a series. The felt has a cup, and the winner's name in large letters beside it.
import { halfOf } from '../../common/index.js';
import type { Block } from '../canvas/blocks.js';
import type { Letters } from '../canvas/letters.js';
import { palette } from '../canvas/palette.js';
import { widthOf } from '../canvas/styled.js';
import { wrapAll } from '../canvas/wrap.js';
import { type Banner, bannerLines, headlineSizes } from './banner.js';
import { cups } from './cup.js';
import { drawStars, feltBlock, bothRails } from './felt.js';

/** The lines beside the cup need at least this many columns. */
const leastColumnsForWords = 20;

/** `margin` is the number of empty rows above and below the cup. */
function bannerWith(
  banner: Banner,
  cup: Letters,
  room: number,
  letters: Letters | undefined,
  margin: number,
): Block {
  const { labels, starPattern } = banner;
  const lines = wrapAll(bannerLines(banner), room);
  // The smaller letters end on a half row, and so need no empty row under them.
  const letterRows = letters ? letters.rows + (letters.rows > 4 ? 1 : 0) : 0;
  const wordsWidth = Math.max(letters?.columns ?? 0, ...lines.map(widthOf));
  const innerRows = Math.max(cup.rows + 2 * margin, letterRows + lines.length + margin);
  return feltBlock(bothRails + innerRows, labels, (felt) => {
    const colour = starPattern === undefined ? palette.words : palette.gold;
    const spacing = Math.floor((felt.columns - cup.columns - wordsWidth) / 3);
    cup.draw(felt, spacing, halfOf(innerRows - cup.rows + 1), colour);
    const top = halfOf(innerRows - letterRows - lines.length + 1);
    const words = felt.area(2 * spacing + cup.columns, top, wordsWidth, innerRows - top);
    letters?.draw(words, halfOf(wordsWidth - letters.columns), 0, colour);
    lines.forEach((line, row) => words.writeCentred(letterRows + row, line));
    if (starPattern !== undefined) drawStars(felt, starPattern, 5);
  });
}

/** Gives the ways to draw it, the largest cup first. The letters shrink before the cup does. */
export function seriesBannerForms(banner: Banner, columns: number): Block[] {
  return cups().flatMap((cup) => {
    const room = columns - bothRails - cup.columns - 4;
    // A cup that is wider than the words beside it would crowd them.
    if (room < Math.max(leastColumnsForWords, cup.columns)) return [];
    const sizes = headlineSizes(banner, room).filter(({ rows }) => rows <= cup.rows);
    return [
      ...[1, 0].flatMap((margin) =>
        sizes.map((letters) => bannerWith(banner, cup, room, letters, margin)),
      ),
      bannerWith(banner, cup, room, undefined, 0),
    ];
  });
}
