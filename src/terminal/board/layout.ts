// Lays a game out. From the top down it has the title, the scores, the felt and some words. As the
// window shrinks, the large digits are dropped first, and then the felt gets smaller.
import {
  type Block,
  type FeltContents,
  feltContentsBlock,
  feltInWords,
  feltSizes,
  feltWidth,
  fitsIn,
  gap,
  type ScoresForm,
  type Size,
  type Styled,
  textBlock,
  withGaps,
} from '../../render/index.js';

/** The cells that a name may take in a sentence or on a button. */
export const longestName = 16;

/** In a wider window, the board does not grow any further. */
const fullWidth = 119;

export const boardSize = ({ columns, rows }: Size): Size => ({
  columns: Math.min(fullWidth, columns),
  rows,
});

/** This many rows are always kept for words, so that nothing jumps when they come. */
export const rowsForWords = (columns: number): number => (columns < 70 ? 3 : 2);

/** The largest felt would dwarf scores that had fewer rows than this. */
const scoreRowsForLargestFelt = 12;

export interface BoardParts {
  readonly title: readonly Styled[];
  /** The ways to show the scores, from the largest to the smallest. */
  readonly scores: readonly ScoresForm[];
  readonly feltContents: FeltContents;
  /** These are paragraphs, each broken into lines. If not all fit, the first are dropped. */
  readonly words: readonly (readonly Styled[])[];
  readonly leastWordRows: number;
}

export interface Layout {
  readonly blocks: readonly Block[];
  readonly scores: ScoresForm;
  readonly felt?: Block;
}

/**
 * Takes the largest felt that leaves room for scores. Scores that leave something out are accepted
 * only with the smallest felt.
 */
function withFelt(parts: BoardParts, { columns, rows }: Size): Layout | undefined {
  const title = textBlock(parts.title);
  const lines = parts.words.flat();
  const words = textBlock(lines, Math.max(lines.length, parts.leastWordRows));
  for (const size of feltSizes) {
    const room = rows - title.rows - size.rows - words.rows;
    const scores = parts.scores.find(
      (form) => fitsIn(form, room) && (form.showsEverything || size === feltSizes.at(-1)),
    );
    if (!scores || feltWidth(size, parts.feltContents.dice.length) > columns) continue;
    if (size === feltSizes[0] && room < scoreRowsForLargestFelt) continue;
    const felt = feltContentsBlock(parts.feltContents, size);
    const blocks = [
      title,
      ...withGaps(scores, room),
      felt,
      gap(room > scores.rows + 2 ? 1 : 0),
      words,
    ];
    return { blocks, scores, felt };
  }
}

/** The tally goes before the words do. So does the title, if the last paragraph then fits. */
function titleInWords(
  { title, leastWordRows }: BoardParts,
  room: number,
  lastParagraphRows: number,
) {
  if (lastParagraphRows === room) return [];
  const hasRoomForTally = title.length + 1 + leastWordRows <= room;
  return hasRoomForTally ? title : title.slice(0, 1);
}

/** Lays the game out with words in place of the felt, for a window that has no room for one. */
function inWords(parts: BoardParts, { columns, rows }: Size): Layout {
  const smallestScores = parts.scores.at(-1)!;
  const paragraphs = [feltInWords(parts.feltContents, columns), ...parts.words];
  const title = textBlock(
    titleInWords(parts, rows - smallestScores.rows, paragraphs.at(-1)!.length),
  );
  const room = rows - title.rows;
  while (paragraphs.length > 1 && smallestScores.rows + paragraphs.flat().length > room)
    paragraphs.shift();
  const lines = paragraphs.flat();
  const wordRows = Math.max(lines.length, 1 + parts.leastWordRows);
  const scores = parts.scores.find((form) => fitsIn(form, room - wordRows)) ?? smallestScores;
  return {
    blocks: [title, scores, textBlock(lines, Math.min(wordRows, room - scores.rows))],
    scores,
  };
}

export const layOut = (parts: BoardParts, size: Size): Layout =>
  withFelt(parts, size) ?? inWords(parts, size);
