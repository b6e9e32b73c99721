// The answer to a position of a practice, as lines of text.
import { appearance, inColour, palette, progressBar, type Styled } from '../render/index.js';
import type { Answered } from '../session/ui.js';
import { sentence } from '../view/index.js';

export function describeAnswer({ puzzle, move }: Answered, columns: number): Styled[] {
  const chances = puzzle.chances.map(({ label, chance, figure, isBest }) => {
    if (appearance.plain) return `${label} wins ${figure} of the time.`;
    const bar = progressBar(
      chance,
      Math.min(30, columns - 21),
      isBest ? { colour: palette.good } : { faint: true },
    );
    return sentence`  ${label.padEnd(6)}${bar} wins ${figure}`;
  });
  const colour = move === puzzle.best ? palette.good : palette.bad;
  return [inColour(puzzle.verdict(move), colour), ...chances, puzzle.reason];
}
