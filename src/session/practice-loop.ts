import { type Game, withDefaults } from '../engine/index.js';
import { viewOf } from '../games/views.js';
import { practicePages } from '../render/index.js';
import type { Puzzle } from '../view/index.js';
import type { Answered, Ui } from './ui.js';

/** Asks one round of positions. Gives true if the player wants another. */
export async function runPractice(
  ui: Ui,
  game: Game,
  puzzles: readonly Puzzle[],
): Promise<boolean> {
  const rules = viewOf(game).rules(withDefaults(game.settings, {}));
  const answers: Answered[] = [];
  for (const puzzle of puzzles) {
    const title = `Practice, ${answers.length + 1} of ${puzzles.length}`;
    const move = await ui.askPuzzle({ game, title, answers, count: puzzles.length, puzzle, rules });
    answers.push({ puzzle, move });
  }
  const results = answers.map(({ puzzle, move }) => ({ ...puzzle, isRight: move === puzzle.best }));
  return ui.finishPractice(practicePages(results));
}
