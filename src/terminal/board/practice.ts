// A card of a practice. The answer to the card before it stays above.
import { range } from '../../engine/index.js';
import { glyph, ink, padEnd, width, wrapAll } from '../../render/index.js';
import { Back, Exit, type PuzzleCard } from '../../session/ui.js';
import { parseIntent } from '../controls.js';
import { nothing } from '../io/screen.js';
import type { Terminal } from '../prompts/ask.js';
import { askButtons, playingKeys } from '../prompts/move.js';
import { showReport } from './pager.js';

const marksShown = 20;

function drawHead({ title, marks, count }: PuzzleCard, columns: number): string {
  const mark = (index: number) => {
    if (index >= marks.length)
      return index === marks.length ? ink.active(glyph('pointer')) : ink.faint(glyph('dot'));
    return marks[index] ? ink.good(glyph('pip')) : ink.bad(glyph('ring'));
  };
  const row = range(count)
    .slice(marks.length - (marks.length % marksShown))
    .slice(0, marksShown)
    .map(mark)
    .join(' ');
  const room = Math.min(79, columns) - width(row);
  return room > title.length ? padEnd(ink.strong(title), room) + row : ink.strong(title);
}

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
  if (card.marks.length === 0) screen.setBoard(nothing);
  for (;;) {
    const move = await askButtons(terminal, {
      game,
      buttons: game.moves.map((move) => ({ label: move.label, key: move.key, value: move })),
      focus,
      onFocus: (move) => (focus = move),
      above: ({ columns }) => [drawHead(card, columns), ...wrapAll(puzzle.question, columns)],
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
      // A low window has no room for the rules above the card.
      if (screen.size().rows < 20) await showReport(terminal, { lines: () => [...help] });
      screen.setBoard(({ columns }) => wrapAll([...help, ''], columns));
      continue;
    }
    const answered = (columns: number) => [
      ink.faint(title),
      ...puzzle.question,
      ...puzzle.answer(move.name, columns),
      '',
    ];
    keep(answered(screen.size().columns));
    screen.setBoard(({ columns, rows }) => {
      const whole = wrapAll(answered(columns), columns);
      return whole.length <= rows ? whole : wrapAll(puzzle.answer(move.name, columns), columns);
    });
    // A key that is held down must not answer the next card.
    keyboard.dropWaiting();
    keyboard.ignoreKeys(playingKeys(game));
    return move.name;
  }
}
