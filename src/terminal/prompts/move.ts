// Roll or Stand, asked with the buttons prompt.
import type { Game, Move } from '../../engine/index.js';
import type { Size, Styled } from '../../render/index.js';
import { yesOrNo } from '../../session/shared-questions.js';
import { parseRequest, type Request } from '../controls.js';
import type { Key } from '../keys/decoder.js';
import type { TakenKeys } from '../keys/taken-keys.js';
import { ask, type Terminal } from './ask.js';
import type { Button, ButtonsConfig } from './buttons-prompt.js';
import { keysOfMenu } from './menu.js';

/** The keys that make a move, by its letter or by its button. */
export const playingKeys = ({ moves }: Game): string[] => [
  ...moves.map(({ key }) => key),
  'return',
  'space',
];

const focusKeys = ['left', 'right', 'tab', 'shift-tab'];

export const keysOfGame = (game: Game): TakenKeys => ({
  takes({ name, text = '' }) {
    if (playingKeys(game).includes(name)) return true;
    // A word in another alphabet can fall on our keys by chance, as как does on R, F and R, so only
    // Latin letters count here.
    return text.toLowerCase() === name && (name === 'f' || parseRequest(game, name) !== undefined);
  },
  leadsTo: { n: keysOfMenu(yesOrNo), p: keysOfMenu({ choices: [] }) },
});

export interface MoveQuestion extends Pick<ButtonsConfig, 'seat' | 'focus' | 'onFocus'> {
  readonly game: Game;
  /** The value of each button is the name of its move. */
  readonly buttons: (size: Size) => readonly Button[];
  readonly below: (size: Size) => Styled[];
  /** Gets the keys that the buttons do not take. What it returns, if anything, is the answer. */
  readonly onOtherKey: (key: Key) => Request | undefined;
}

export async function askButtons(
  terminal: Terminal,
  { game, buttons, below, onOtherKey, ...config }: MoveQuestion,
): Promise<Request> {
  const answer = await ask<Move['name'] | Request>(terminal, {
    prompt() {
      // Messages are drawn inside the board, so the legend is laid out for the whole window.
      const size = terminal.screen.size();
      const footer = below(size);
      return {
        type: 'buttons',
        message: '',
        buttons: buttons(size),
        footer,
        rows: 1 + footer.length,
        ...config,
      };
    },
    keys: keysOfGame(game),
    onKey(key) {
      if ([...playingKeys(game), ...focusKeys].includes(key.name))
        return { kind: 'pass', key: { name: key.name } };
      const answer = onOtherKey(key);
      return answer === undefined ? { kind: 'ignore' } : { kind: 'answer', answer };
    },
  });
  return typeof answer === 'string' ? { kind: 'move', move: answer } : answer;
}
