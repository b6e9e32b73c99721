// A position of a practice, drawn like a game. Once it is answered, the felt has the chances.
import { range } from '../../common/index.js';
import {
  drawBlocks,
  glyph,
  laneForms,
  palette,
  type Play,
  readyDice,
  type Run,
  seatColour,
  type Size,
  spaces,
  type Styled,
  widthOf,
  wrapStyled,
} from '../../render/index.js';
import type { PuzzleCard } from '../../session/ui.js';
import { joined } from '../../view/index.js';
import { boardSize, layOut, rowsForWords } from './layout.js';

const marksShown = 20;

/** The title, and a mark for each position: right, wrong, this one, or still to come. */
function drawHead(
  { title, answers, count, puzzle }: PuzzleCard,
  move: string | undefined,
  columns: number,
): Styled {
  const all = [...answers, ...(move ? [{ puzzle, move }] : [])];
  function mark(index: number): Run {
    const answer = all[index];
    if (answer?.move === answer?.puzzle.best && answer)
      return { text: glyph('pip'), colour: palette.good };
    if (answer) return { text: glyph('ring'), colour: palette.bad };
    return { text: glyph('dot'), faint: true };
  }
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

function playOf({ puzzle }: PuzzleCard, move?: string): Play {
  const { felt, chances, best } = puzzle;
  const dice = readyDice(1);
  if (!move)
    return {
      ...felt,
      dice,
      words: puzzle.origin,
      tabs: { words: 'Roll or Stand?', colour: seatColour(0) },
    };
  const colour = move === best ? palette.gold : palette.loss;
  return { ...felt, dice, chances, tabs: { words: puzzle.verdict(move), colour } };
}

/** `move` is the answer, once there is one. */
export function drawPractice(
  card: PuzzleCard,
  window: Size,
  messages: readonly Styled[],
  move?: string,
): Styled[] {
  const { puzzle } = card;
  const size = boardSize(window);
  const { columns } = size;
  const lanes = puzzle.lanes.map((lane, seat) => ({ ...lane, seat, wins: 0, isNext: seat === 0 }));
  const words = [...messages, move ? puzzle.reason : puzzle.question].filter(Boolean);
  const page = {
    head: [drawHead(card, move, columns)],
    scores: laneForms(lanes, columns),
    play: playOf(card, move),
    words: words.map((paragraph) => wrapStyled(paragraph, columns)),
    leastWordRows: rowsForWords(columns) + 1,
  };
  return drawBlocks(layOut(page, size).blocks, columns).lines();
}
