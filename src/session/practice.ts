import { type Game, type Puzzle, withDefaults } from '../engine/index.js';
import type { Front } from './front.js';

export async function runPractice(
  front: Front,
  game: Game,
  puzzles: readonly Puzzle[],
): Promise<void> {
  const { help } = await game.loadView();
  const marks: boolean[] = [];
  for (const puzzle of puzzles) {
    const title = `Practice, ${marks.length + 1} of ${puzzles.length}`;
    const move = await front.askPuzzle({
      game,
      title,
      marks,
      count: puzzles.length,
      puzzle,
      help: help(withDefaults(game.settings, {})),
    });
    marks.push(move === puzzle.best);
  }
  front.say(`Practice over: ${marks.filter(Boolean).length} of ${puzzles.length} right.`);
}
