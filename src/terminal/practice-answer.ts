// The answer to a position of a practice, as lines of text.
import {
  appearance,
  chanceBars,
  inColour,
  palette,
  printableLines,
  type Styled,
} from '../render/index.js';
import type { Answered } from '../session/ui.js';

const widestBars = 50;

export function describeAnswer({ puzzle, move }: Answered, columns: number): Styled[] {
  const chances = appearance.plain
    ? puzzle.chances.map(({ label, figure }) => `${label} wins ${figure} of the time.`)
    : printableLines(chanceBars(puzzle.chances), Math.min(widestBars, columns));
  const colour = move === puzzle.best ? palette.good : palette.bad;
  return [inColour(puzzle.verdict(move), colour), ...chances, puzzle.reason];
}
