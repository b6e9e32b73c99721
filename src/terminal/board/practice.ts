// The questions of a practice.
import { ink, wrapAll } from '../../render/index.js';
import { Back, Exit, type PuzzleCard } from '../../session/ui.js';
import { parseIntent } from '../controls.js';
import type { Terminal } from '../prompts/ask.js';
import { askButtons, playingKeys } from '../prompts/move.js';
import { showReport } from './pager.js';
import { describeAnswer, drawPractice } from './practice-board.js';

/** `keep` gets the card with its answer, for the shell. */
export async function askPuzzle(
  terminal: Terminal,
  card: PuzzleCard,
  keep: (lines: string[]) => void,
): Promise<string> {
  const { screen, keyboard } = terminal;
  const { game, title, puzzle, help } = card;
  const keys = `${game.moves.map(({ key, label }) => `${key} ${label}`).join('  ')}  ? Rules  Esc Back  q Exit`;
  let legend = ink.faint(keys);
  let focus: unknown;
  for (;;) {
    screen.setBoard((size) => drawPractice(card, size));
    const move = await askButtons(terminal, {
      game,
      buttons: game.moves.map((move) => ({ label: move.label, key: move.key, value: move })),
      focus,
      onFocus: (move) => (focus = move),
      below: ({ columns }) => wrapAll([legend], columns),
      onOtherKey({ name, text }) {
        const intent = text && parseIntent(game, name);
        if (intent === 'exit') throw new Exit();
        if (name === 'escape') throw new Back();
        if (intent === 'help') return intent;
        if (text) legend = `Keys: ${keys}`;
        screen.eraseQuestion();
      },
    });
    if (move === 'help') {
      await showReport(terminal, { lines: () => [...help] });
      continue;
    }
    keep([
      ink.faint(title),
      ...describeAnswer({ puzzle, move: move.name }, screen.size().columns),
      '',
    ]);
    // A key that is held down must not answer the next card.
    keyboard.dropWaiting();
    keyboard.ignoreKeys(playingKeys(game));
    return move.name;
  }
}
