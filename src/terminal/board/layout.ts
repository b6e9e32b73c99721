// The one layout of a game: the title, the scores, the felt and some words, from the top down. As
// the window shrinks, it gives up the large digits first, and then takes a smaller felt.
import {
  type Block,
  feltSizes,
  feltWidth,
  fitsIn,
  gap,
  type Play,
  playBlock,
  playInWords,
  type Scores,
  type Size,
  type Styled,
  textBlock,
  withGaps,
} from '../../render/index.js';

/** The cells that a name may take in a sentence or on a button. */
export const longestName = 16;

/** In a wider window, the board does not grow any further. */
export const fullWidth = 119;

export const boardSize = ({ columns, rows }: Size): Size => ({
  columns: Math.min(fullWidth, columns),
  rows,
});

/** The rows that are kept for words even when there are none, so that nothing jumps when they come. */
export const rowsForWords = (columns: number): number => (columns < 70 ? 3 : 2);

/** The largest felt would dwarf scores that had fewer rows than this. */
const scoresBesideLargest = 12;

export interface Page {
  readonly head: readonly Styled[];
  /** From the richest to the barest. */
  readonly scores: readonly Scores[];
  readonly play: Play;
  /** Paragraphs, each broken into lines. Where they do not all fit, the first ones give way. */
  readonly words: readonly (readonly Styled[])[];
  readonly leastWordRows: number;
}

export interface Layout {
  readonly blocks: readonly Block[];
  readonly scores: Scores;
  readonly felt?: Block;
}

function withFelt(page: Page, { columns, rows }: Size): Layout | undefined {
  const head = textBlock(page.head);
  const lines = page.words.flat();
  const words = textBlock(lines, Math.max(lines.length, page.leastWordRows));
  for (const size of feltSizes) {
    const room = rows - head.rows - size.rows - words.rows;
    const scores = page.scores.find(
      (form) => fitsIn(form, room) && (form.isWhole || size === feltSizes.at(-1)),
    );
    if (!scores || feltWidth(size, page.play.dice.length) > columns) continue;
    if (size === feltSizes[0] && room < scoresBesideLargest) continue;
    const felt = playBlock(page.play, size);
    const blocks = [
      head,
      ...withGaps(scores, room),
      felt,
      gap(Number(room > scores.rows + 2)),
      words,
    ];
    return { blocks, scores, felt };
  }
}

function inWords(page: Page, { columns, rows }: Size): Layout {
  const barest = page.scores.at(-1)!;
  const paragraphs = [playInWords(page.play, columns), ...page.words];
  // The tally gives way before the words do, and so does the title, if that makes the last of them whole.
  const hasRoom = page.head.length + barest.rows + 1 + page.leastWordRows <= rows;
  const needsTitleRow = barest.rows + paragraphs.at(-1)!.length === rows;
  const head = textBlock(page.head.slice(0, needsTitleRow ? 0 : hasRoom ? Infinity : 1));
  const room = rows - head.rows;
  while (paragraphs.length > 1 && barest.rows + paragraphs.flat().length > room) paragraphs.shift();
  const lines = paragraphs.flat();
  const wordRows = Math.max(lines.length, 1 + page.leastWordRows);
  const scores = page.scores.find((form) => fitsIn(form, room - wordRows)) ?? barest;
  return {
    blocks: [head, scores, textBlock(lines, Math.min(wordRows, room - scores.rows))],
    scores,
  };
}

export const layOut = (page: Page, size: Size): Layout =>
  withFelt(page, size) ?? inWords(page, size);
