// A position of a practice, drawn like a game. The last answer takes the place of the recent turns.
import { range } from '../../engine/index.js';
import {
  box,
  boxMargin,
  drawBand,
  drawPanels,
  drawStage,
  firstThatFits,
  glyph,
  ink,
  padEnd,
  padRows,
  seatInk,
  type Size,
  width,
  wrapAll,
} from '../../render/index.js';
import type { Answered, PuzzleCard } from '../../session/ui.js';

const marksShown = 20;
const practiceWidth = 79;
/** Kept free even for a shorter answer, so that the buttons hold still. */
const answerRows = 6;

function drawHead({ title, answers, count }: PuzzleCard, columns: number): string {
  const mark = (index: number) => {
    const answer = answers[index];
    if (!answer)
      return index === answers.length ? ink.active(glyph('pointer')) : ink.faint(glyph('dot'));
    return answer.move === answer.puzzle.best ? ink.good(glyph('pip')) : ink.bad(glyph('ring'));
  };
  const row = range(count)
    .slice(answers.length - (answers.length % marksShown))
    .slice(0, marksShown)
    .map(mark)
    .join(' ');
  const room = columns - width(row);
  return room > title.length ? padEnd(ink.strong(title), room) + row : ink.strong(title);
}

export const describeAnswer = ({ puzzle, move }: Answered, columns: number): string[] => [
  ink.faint(puzzle.recap),
  ...puzzle.answer(move, columns),
];

/** The last answer, from its fullest form to its barest. */
function drawLastAnswer(last: Answered | undefined, columns: number): string[][] {
  if (!last) return [[]];
  const inner = columns - boxMargin;
  const lines = padRows(wrapAll(describeAnswer(last, inner), inner), answerRows);
  const answer = last.puzzle.answer(last.move, columns);
  return [
    box(lines, inner, ink.faint, ink.faint('Last answer')),
    wrapAll(answer, columns),
    wrapAll([answer[0]!, answer.at(-1)!], columns),
    wrapAll(answer.slice(0, 1), columns),
  ];
}

export function drawPractice(card: PuzzleCard, size: Size): string[] {
  const { puzzle, answers } = card;
  const columns = Math.min(practiceWidth, size.columns);
  const head = [drawHead(card, columns)];
  const seats = puzzle.panels.map((panel, seat) => ({ ...panel, seat, active: seat === 0 }));
  const panels = drawPanels(seats, columns, false);
  const origin = puzzle.origin ? ink.faint(puzzle.origin) : '';
  const stageAt = (scale: number) => {
    const { stake } = puzzle;
    const [numberInk, diceInk] = [seatInk(0), seatInk(0)];
    const stage = {
      ...stake,
      number: `${stake.number}`,
      numberInk,
      digits: 2,
      dice: [null],
      diceInk,
    };
    return drawStage(stage, columns, scale);
  };
  const band = (hasGap: boolean) => drawBand(0, 'Roll or Stand?', '', columns, hasGap);
  const question = wrapAll([puzzle.question], columns);
  const answerForms = drawLastAnswer(answers.at(-1), columns);
  const forms = [
    ...answerForms.slice(0, 3).flatMap((answer) => [
      [head, panels, answer, band(true), stageAt(2), [origin]],
      [head, panels, answer, band(false), stageAt(1)],
    ]),
    ...answerForms.flatMap((answer) => [
      [head, answer, panels, question],
      [answer, head, question],
    ]),
  ];
  return firstThatFits(forms, size.rows) ?? [...head, ...question];
}
