// The answer to a position of a practice, as lines of text.
import { percent } from '../common/index.js';
import { appearance, ink, progressBar } from '../render/index.js';
import type { Answered } from '../session/ui.js';

export function describeAnswer({ puzzle, move }: Answered, columns: number): string[] {
  const chances = puzzle.chances.map(({ label, chance, isBest }) => {
    if (appearance.plain) return `${label} wins ${percent(chance)}.`;
    const bar = progressBar(chance, Math.min(30, columns - 16), isBest ? ink.good : ink.faint);
    return `  ${label.padEnd(6)}${bar} ${percent(chance).padStart(6)}`;
  });
  const paint = move === puzzle.best ? ink.good : ink.bad;
  return [paint(puzzle.verdict(move)), ...chances, puzzle.reason];
}
