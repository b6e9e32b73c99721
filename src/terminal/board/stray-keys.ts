// Telling play from what was typed or pasted into the wrong window.
import type { Game } from '../../engine/index.js';
import { parseIntent } from '../controls.js';
import type { Key } from '../keys/decoder.js';

/** Keys that came together are text unless each one does something where it would land. */
export function readsAsText(game: Game, keys: readonly Key[]): boolean {
  const isMove = ({ name }: Key) => game.moves.some(({ key }) => key === name);
  // A word of another alphabet can lie on our keys by chance, as ты does on N and S.
  if (keys.some((key) => key.text !== undefined && key.text > '~' && !isMove(key))) return true;
  const letters = keys
    .map(({ name, text }) => (name === 'return' ? '\r' : text?.trim() ? name : ''))
    .join('')
    // The answers to the Players menu and to New Game's question.
    .replace(/p[\djk]*(\r[^]*)?|ny/g, '');
  return [...letters].some((letter) => !'\rf'.includes(letter) && !parseIntent(game, letter));
}
