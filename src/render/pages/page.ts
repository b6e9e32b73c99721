// A page is a screen that is only read, such as the rules or a person's card. Every page has the
// same frame: its title at the top, its body under that, and the keys on the last row.
import { type Block, gap, textBlock } from '../canvas/blocks.js';
import type { Styled } from '../canvas/styled.js';
import type { Size } from '../canvas/width.js';
import { wrapAll } from '../canvas/wrap.js';

export interface Page {
  readonly title: Styled;
  /** A short name for the page. Those of a set are listed beside the title. */
  readonly tab?: string;
  /** Gives the ways to draw the body with its picture in this room, the largest first. */
  readonly layouts: (room: Size) => Block[][];
  /** Gives the body as lines that can be scrolled, for a window in which no layout fits. */
  readonly lines: (columns: number) => Styled[];
}

/** The pages between which the arrow keys turn. */
export interface PageSet {
  readonly pages: readonly Page[];
  /** What the legend says that the arrow keys lead to, such as "Other rules". */
  readonly turnLabel?: string;
  /** What the player can do from these pages, such as "Practice". Its key is its first letter. */
  readonly action?: string;
  /** The index of the page that is open at first. `onTurn` is told of each that follows. */
  readonly initial?: number;
  readonly onTurn?: (open: number) => void;
}

/** Pages that can also be shown without a board. */
export interface PagesWithText extends PageSet {
  /** Gives what all the pages say as lines of text, for a screen reader. */
  readonly text: (columns: number) => Styled[];
}

/** A set of one page, which says the same to a screen reader as it does in a small window. */
export const singlePage = (page: Page): PagesWithText => ({ pages: [page], text: page.lines });

/** Paragraphs as a block. If `rows` is given, it takes at least that many. */
export function paragraphs(lines: readonly Styled[], columns: number, rows = 0): Block {
  const wrapped = wrapAll(lines, columns);
  return textBlock(wrapped, Math.max(rows, wrapped.length));
}

/** Puts an empty row before each block, and one after the last. */
export const spacedOut = (blocks: readonly Block[]): Block[] => [
  ...blocks.flatMap((block) => (block.rows > 0 ? [gap(), block] : [])),
  gap(),
];

/** Gives the blocks spaced out, and then the same blocks with no empty rows. */
export const withAndWithoutGaps = (...blocks: Block[]): Block[][] => [spacedOut(blocks), blocks];
