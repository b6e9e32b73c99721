// The end of a practice. The felt has the score and a mark for each position, and each page
// explains one that was missed.
import { halfOf } from '../../common/index.js';
import type { MoveChance } from '../../view/index.js';
import type { Block } from '../canvas/blocks.js';
import { glyph } from '../canvas/glyphs.js';
import type { Grid } from '../canvas/grid.js';
import { largeWords, rowsWithMargins } from '../canvas/letters.js';
import { palette } from '../canvas/palette.js';
import { bold, highlight } from '../canvas/styled.js';
import { wrapAll } from '../canvas/wrap.js';
import { chanceBars, chancesInWords } from '../pieces/chance-bars.js';
import { drawStars, feltBlock, onFelt, bothRails } from '../pieces/felt.js';
import { type Page, type PagesWithText, paragraphs, withAndWithoutGaps } from './page.js';

export interface PracticeAnswer {
  readonly isRight: boolean;
  /** What to do in that position. */
  readonly correction: string;
  readonly chances: readonly MoveChance[];
}

const markWidth = 4;

/** Draws each position's number over a mark, and highlights the one that this page explains. */
function drawMarks(
  grid: Grid,
  answers: readonly PracticeAnswer[],
  inRow: number,
  explained?: number,
): void {
  const left = halfOf(grid.columns - inRow * markWidth + 1);
  answers.forEach(({ isRight }, index) => {
    const place = grid.area(
      left + (index % inRow) * markWidth,
      2 * Math.floor(index / inRow),
      markWidth,
      2,
    );
    const colour = isRight ? palette.gold : palette.loss;
    const number = `${index + 1}`;
    place.write(
      0,
      0,
      index === explained ? highlight(number, colour) : onFelt(` ${number}`, palette.faintWords),
    );
    place.write(number.length, 1, onFelt(glyph(isRight ? 'win' : 'ring'), colour, true));
  });
}

/** Gives the ways to draw the felt, from the largest letters down to none. */
function feltForms(
  answers: readonly PracticeAnswer[],
  columns: number,
  explained?: number,
): Block[] {
  const right = answers.filter(({ isRight }) => isRight).length;
  const score = `${right} of ${answers.length}`;
  const inner = columns - bothRails;
  const rowsOfMarks = Math.ceil((answers.length * markWidth) / inner);
  const inRow = Math.min(Math.floor(inner / markWidth), Math.ceil(answers.length / rowsOfMarks));
  const markRows = 2 * Math.ceil(answers.length / inRow);
  return [...largeWords(score, inner - 2), undefined].map((letters) => {
    const letterRows = rowsWithMargins(letters);
    return feltBlock(
      bothRails + letterRows + markRows,
      { words: `${score} right`, colour: palette.gold },
      (felt) => {
        letters?.draw(felt, halfOf(inner - letters.columns), 1, palette.gold);
        drawMarks(felt.area(0, letterRows, inner, markRows), answers, inRow, explained);
        if (right === answers.length) drawStars(felt, 0);
      },
    );
  });
}

export function practicePages(answers: readonly PracticeAnswer[]): PagesWithText {
  const missed = [...answers.keys()].filter((index) => !answers[index]!.isRight);
  const title = `Practice over: ${answers.length - missed.length} of ${answers.length} right.`;
  const explain = (index: number) => [
    bold(`You missed number ${index + 1}.`),
    answers[index]!.correction,
  ];

  const missedPage = (index: number): Page => ({
    title,
    layouts({ columns }) {
      // Every page keeps the rows of the longest explanation, so that the felt holds still.
      const rows = Math.max(...missed.map((each) => wrapAll(explain(each), columns).length));
      const words = paragraphs(explain(index), columns, rows);
      const bars = chanceBars(answers[index]!.chances);
      return feltForms(answers, columns, index).flatMap((felt) =>
        withAndWithoutGaps(felt, words, bars),
      );
    },
    lines: () => [...explain(index), chancesInWords(answers[index]!.chances)],
  });
  const praise = 'You found the best move every time.';
  const perfectPage: Page = {
    title,
    layouts: ({ columns }) =>
      feltForms(answers, columns).flatMap((felt) =>
        withAndWithoutGaps(felt, paragraphs([praise], columns)),
      ),
    lines: () => [praise],
  };
  const corrections = missed.map((index) => `  ${index + 1}. ${answers[index]!.correction}`);
  return {
    pages: missed.length > 0 ? missed.map(missedPage) : [perfectPage],
    turnLabel: 'Others missed',
    action: 'Another round',
    // The score comes last here, since scripts look at the last line.
    text: () => [
      ...(missed.length > 0 ? ['The ones that you missed:', ...corrections, ''] : []),
      title,
    ],
  };
}
