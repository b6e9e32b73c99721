// A card of a practice. Its answer stays above, and the next card is ready under it.
import { type Move, range } from '../../engine/index.js';
import { glyph, ink, padEnd, width, wrapAll } from '../../render/index.js';
import { Back, Exit, type PuzzleCard } from '../../session/front.js';
import { parseIntent } from '../controls.js';
import { nothing, type Screen } from '../io/screen.js';
import type { Keyboard } from '../keys/keyboard.js';
import { drawButton, playingKeys, stepOf } from './buttons.js';
import { readsAsText } from './stray-keys.js';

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

export async function askPuzzle(
  screen: Screen,
  keyboard: Keyboard,
  card: PuzzleCard,
): Promise<Move['name']> {
  const { game, title, puzzle, help } = card;
  const { moves } = game;
  const keys = `${moves.map(({ key, label }) => `${key} ${label}`).join('  ')}  ? Rules  Esc Back  q Exit`;
  let [focus, legend] = [0, ink.faint(keys)];
  try {
    for (;;) {
      screen.setQuestion(({ columns }) => [
        drawHead(card, columns),
        ...wrapAll(puzzle.question, columns),
        moves.map(({ label }, index) => drawButton(label, index === focus)).join(' '),
        ...wrapAll([legend], columns),
      ]);
      const { name, text } = (await keyboard.next((keys) => readsAsText(game, keys)))!;
      const meant =
        name === 'return' || name === 'space' ? moves[focus] : text && parseIntent(game, name);
      if (typeof meant === 'object') {
        screen.print([
          ink.faint(title),
          ...puzzle.question,
          ...puzzle.answer(meant.name, screen.size().columns),
          '',
        ]);
        // A key that is held down must not answer the next card.
        keyboard.dropWaiting();
        keyboard.hush(playingKeys(game));
        return meant.name;
      }
      if (meant === 'exit') throw new Exit();
      if (name === 'escape') throw new Back();
      if (meant === 'help') screen.print([...help, '']);
      else if (text) legend = `Keys: ${keys}`;
      focus = (focus + moves.length + stepOf(name)) % moves.length;
    }
  } finally {
    screen.setQuestion(nothing);
  }
}
