// What a player can do besides a game's own moves, with the keys and words for it.
import type { Game } from '../engine/index.js';
import type { Action } from '../session/ui.js';
import { letterOf } from './keys/alphabets.js';

export const controls = [
  { name: 'hint', label: 'Hint', words: ['hint', 'h'], does: 'show the chances of winning' },
  { name: 'new', label: 'New Game', words: ['new', 'n'], does: 'start a new game' },
  {
    name: 'players',
    label: 'Players',
    words: ['players', 'p'],
    does: 'change the names or the number of players',
  },
  { name: 'help', label: 'Rules', words: ['help', '?'], does: 'read the rules' },
  { name: 'exit', label: 'Exit', words: ['exit', 'quit', 'q'], does: 'leave' },
] as const;

/** An interface deals with help and exit itself. */
export type Intent = Action | 'help' | 'exit';

/** An answer as it was meant, whatever the keyboard and the letter case. */
export const wordOf = (text: string): string =>
  letterOf(text.trim()).normalize('NFKC').toLowerCase();

/** A key is the shortest word for its action, so one reading serves both. */
export function parseIntent(game: Game, text: string): Intent | undefined {
  const word = wordOf(text);
  const move = game.moves.find((move) =>
    [move.name, move.key, ...(move.synonyms ?? [])].includes(word),
  );
  return move ?? controls.find(({ words }) => words.some((each) => each === word))?.name;
}
