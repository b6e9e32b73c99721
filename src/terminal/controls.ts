// What a player can do besides a game's own moves, with the keys and words for it.
import type { Game } from '../engine/index.js';
import type { Action } from '../session/ui.js';
import { letterOf } from './keys/alphabets.js';

export const controls = [
  { kind: 'hint', word: 'hint', key: 'h', label: 'Hint', purpose: 'show the chances of winning' },
  { kind: 'new-game', word: 'new', key: 'n', label: 'New Game', purpose: 'start a new game' },
  {
    kind: 'players',
    word: 'players',
    key: 'p',
    label: 'Players',
    purpose: 'change the names or the number of players',
  },
  { kind: 'help', word: 'help', key: '?', label: 'Rules', purpose: 'read the rules' },
  { kind: 'exit', word: 'exit', key: 'q', label: 'Exit', purpose: 'leave' },
] as const;

/** An action for the session, or one of the two requests that an interface deals with itself. */
export type Request = Action | { readonly kind: 'help' } | { readonly kind: 'exit' };

/** Gives an answer as it was meant, whatever the keyboard layout and the letter case. */
export const normalizeAnswer = (text: string): string =>
  letterOf(text.trim()).normalize('NFKC').toLowerCase();

/** Reads a typed word or a single key, since a key is only the shortest word for its action. */
export function parseRequest(game: Game, text: string): Request | undefined {
  const word = normalizeAnswer(text);
  const move = game.moves.find((move) =>
    [move.name, move.key, ...(move.synonyms ?? [])].includes(word),
  );
  if (move) return { kind: 'move', move: move.name };
  if (word === 'quit') return { kind: 'exit' };
  const control = controls.find((control) => word === control.word || word === control.key);
  return control && { kind: control.kind };
}
