// Draws a position of a practice like a game. Once it is answered, the felt shows the chances.
import { range } from '../../common/index.js';
import {
  drawBlocks,
  type FeltContents,
  glyph,
  laneForms,
  palette,
  readyDice,
  type Run,
  seatColour,
  type Size,
  spaces,
  type Styled,
  widthOf,
  wrap,
} from '../../render/index.js';
import type { PuzzleQuestion } from '../../session/ui.js';
import { joined } from '../../view/index.js';
import { boardSize, layOut, rowsForWords } from './layout.js';

const marksShown = 20;

/**
 * Draws the title, with a mark for each position that says whether it was right, was wrong or is
 * still to come.
 */
function drawTitle(
  { title, answers, count, puzzle }: PuzzleQuestion,
  move: string | undefined,
  columns: number,
): Styled {
  const all = [...answers, ...(move ? [{ puzzle, move }] : [])];
  function mark(index: number): Run {
    const answer = all[index];
    if (!answer) return { text: glyph('dot'), faint: true };
    if (answer.move === answer.puzzle.best) return { text: glyph('pip'), colour: palette.good };
    return { text: glyph('ring'), colour: palette.bad };
  }
  // A long practice shows only the group of marks that has this position.
  const first = answers.length - (answers.length % marksShown);
  const marks = joined(
    range(count)
      .slice(first, first + marksShown)
      .map((index) => [mark(index)]),
  );
  const room = columns - widthOf(marks) - title.length;
  const heading = [{ text: title, bold: true }];
  return room > 0 ? joined([heading, marks], spaces(room)) : heading;
}

function feltContentsOf({ puzzle }: PuzzleQuestion, move?: string): FeltContents {
  const { felt, chances, best } = puzzle;
  const dice = readyDice(1);
  if (!move)
    return {
      ...felt,
      dice,
      words: puzzle.origin,
      labels: { words: 'Roll or Stand?', colour: seatColour(0) },
    };
  const colour = move === best ? palette.gold : palette.loss;
  return { ...felt, dice, chances, labels: { words: puzzle.verdict(move), colour } };
}

/** `move` is the answer, once there is one. */
export function drawPractice(
  question: PuzzleQuestion,
  window: Size,
  messages: readonly Styled[],
  move?: string,
): Styled[] {
  const { puzzle } = question;
  const size = boardSize(window);
  const { columns } = size;
  const lanes = puzzle.lanes.map((lane, seat) => ({ ...lane, seat, wins: 0, isNext: seat === 0 }));
  const words = [...messages, move ? puzzle.reason : puzzle.question].filter(Boolean);
  const parts = {
    title: [drawTitle(question, move, columns)],
    scores: laneForms(lanes, columns),
    feltContents: feltContentsOf(question, move),
    words: words.map((paragraph) => wrap(paragraph, columns)),
    leastWordRows: rowsForWords(columns) + 1,
  };
  return drawBlocks(layOut(parts, size).blocks, columns).lines();
}
