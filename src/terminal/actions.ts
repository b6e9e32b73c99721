// What a player can do besides a game's own moves, with the keys and words for it.
import type { Game } from '../core/game.js';

export const commands = [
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

export type Action =
  | (typeof commands)[number]['name']
  | 'finish'
  | 'pause'
  | 'forward'
  | 'back'
  | { readonly move: string };

export const commandsOf = (game: Game) =>
  commands.filter(({ name }) => name !== 'hint' || 'hint' in game);

export const keyOf = ({ name }: { name: string }): string => name.charAt(0);

/** A key is the shortest word for its action, so one reading serves both. */
export function parseAction(game: Game, text: string): Action | undefined {
  const word = text.trim().toLowerCase();
  const move = game.moves.find((move) =>
    [move.name, keyOf(move), ...(move.synonyms ?? [])].includes(word),
  );
  if (move) return { move: move.name };
  return commandsOf(game).find(({ words }) => words.some((each) => each === word))?.name;
}
