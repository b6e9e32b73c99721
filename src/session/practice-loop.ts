import { type Game, withDefaults } from '../engine/index.js';
import { viewOf } from '../games/views.js';
import type { Puzzle } from '../view/index.js';
import type { Answered, Ui } from './ui.js';

/** Asks one round of positions. Gives true if the player wants another. */
export async function runPractice(
  ui: Ui,
  game: Game,
  puzzles: readonly Puzzle[],
): Promise<boolean> {
  const help = viewOf(game).help(withDefaults(game.settings, {}));
  const answers: Answered[] = [];
  for (const puzzle of puzzles) {
    const title = `Practice, ${answers.length + 1} of ${puzzles.length}`;
    const move = await ui.askPuzzle({ game, title, answers, count: puzzles.length, puzzle, help });
    answers.push({ puzzle, move });
  }
  const missed = answers.flatMap(({ puzzle, move }, index) =>
    move === puzzle.best ? [] : `  ${index + 1}. ${puzzle.correction}`,
  );
  return ui.finishPractice([
    ...(missed.length > 0 ? ['The ones that you missed:', ...missed, ''] : []),
    `Practice over: ${puzzles.length - missed.length} of ${puzzles.length} right.`,
  ]);
}
