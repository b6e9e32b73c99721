import { type Game, type Puzzle, withDefaults } from '../engine/index.js';
import { viewOf } from '../games/views.js';
import type { Ui } from './ui.js';

export async function runPractice(ui: Ui, game: Game, puzzles: readonly Puzzle[]): Promise<void> {
  const { help } = viewOf(game);
  const marks: boolean[] = [];
  for (const puzzle of puzzles) {
    const title = `Practice, ${marks.length + 1} of ${puzzles.length}`;
    const move = await ui.askPuzzle({
      game,
      title,
      marks,
      count: puzzles.length,
      puzzle,
      help: help(withDefaults(game.settings, {})),
    });
    marks.push(move === puzzle.best);
  }
  ui.say(`Practice over: ${marks.filter(Boolean).length} of ${puzzles.length} right.`);
}
