// The end of a game, in large letters on the felt.
import { halfOf } from '../../common/index.js';
import type { Block } from '../canvas/blocks.js';
import { largeWords, type Letters, rowsWithMargins } from '../canvas/letters.js';
import { palette } from '../canvas/palette.js';
import type { Styled } from '../canvas/styled.js';
import { fillLines, wrapAll } from '../canvas/wrap.js';
import { drawStars, feltBlock, onFelt, type RailLabels, bothRails } from './felt.js';

export interface Banner {
  readonly labels: RailLabels;
  /** The first of these that fits in large letters is drawn. */
  readonly headlines: readonly string[];
  readonly lines: readonly Styled[];
  /** Sentences that follow the lines in gold, such as one on a first win. */
  readonly goodNews: readonly Styled[];
  /** Short sentences about the game. They are dropped before the lines are. */
  readonly highlights: readonly Styled[];
  /** Picks where the stars are, and counts up to make them twinkle. Without it there are none. */
  readonly starPattern?: number;
  /** If this is set, there are twice as many stars. */
  readonly hasExtraStars?: boolean;
}

export const bannerLines = ({ lines, goodNews }: Banner): Styled[] => [
  ...lines.map((line) => onFelt(line, palette.words, true)),
  ...goodNews.map((line) => onFelt(line, palette.gold, true)),
];

/** Gives the first headline that fits, in each of its sizes from the largest down. */
export const headlineSizes = ({ headlines }: Banner, columns: number): Letters[] =>
  headlines.map((text) => largeWords(text, columns)).find(({ length }) => length > 0) ?? [];

function bannerWith(banner: Banner, room: number, highlightRows: number, letters?: Letters): Block {
  const { labels, starPattern, hasExtraStars } = banner;
  const highlights = fillLines(banner.highlights, room).slice(0, highlightRows);
  const lines = wrapAll(
    [...bannerLines(banner), ...highlights.map((line) => onFelt(line, palette.faintWords))],
    room,
  );
  const letterRows = rowsWithMargins(letters);
  return feltBlock(bothRails + letterRows + lines.length, labels, (felt) => {
    const colour = starPattern === undefined ? palette.words : palette.gold;
    letters?.draw(felt, halfOf(felt.columns - letters.columns), 1, colour);
    lines.forEach((line, row) => felt.writeCentred(letterRows + row, line));
    if (starPattern !== undefined) drawStars(felt, starPattern, hasExtraStars ? 5 : 10);
  });
}

/**
 * Gives the ways to draw the banner, from the tallest down. Before the letters shrink, the
 * highlights are cut to one line.
 */
export function bannerForms(banner: Banner, columns: number): Block[] {
  const room = columns - bothRails - 2;
  const sizes = headlineSizes(banner, room);
  const withHighlights = sizes.flatMap((letters) =>
    [Infinity, 1].map((rows) => bannerWith(banner, room, rows, letters)),
  );
  const without = [...sizes, undefined].map((letters) => bannerWith(banner, room, 0, letters));
  return [...withHighlights, ...without];
}
