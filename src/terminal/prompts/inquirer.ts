// Opens one of inquirer's prompts under the board.
import { PassThrough } from 'node:stream';
import { createPromptModule, type Question } from 'inquirer';
import { bold, faint, glyph, inColour, palette, toAnsi } from '../../render/index.js';
import type { Screen } from '../io/screen.js';
import type { Key } from '../keys/decoder.js';
import { buttons } from './buttons-prompt.js';

/** A question as inquirer takes it, and how it is to stand on the screen. */
export interface Prompt extends Omit<Question, 'name'>, Record<string, unknown> {
  readonly type: 'select' | 'input' | 'password' | 'buttons';
  readonly message: string;
  readonly rows: number;
  /** What stands before the message. */
  readonly prefix?: string;
  /** The line under a menu. */
  readonly legend?: string;
  /** Whether the playing keys are being ignored. No choice is lit while they are. */
  readonly isPaused?: () => boolean;
}

/**
 * Gives inquirer our colours and signs in place of its own, so that `--no-color` and `--ascii`
 * apply to it too.
 */
const themeWith = ({ prefix = '', legend = '', isPaused }: Prompt) => ({
  prefix,
  icon: { cursor: glyph('pointer') },
  keybindings: ['vim'],
  validationFailureMode: 'clear',
  style: {
    message: (text: string) => text,
    answer: (text: string) => toAnsi(inColour(text, palette.active)),
    error: (text: string) => toAnsi(inColour(text, palette.bad)),
    defaultAnswer: (text: string) => toAnsi(faint(`(${text})`)),
    highlight: (text: string) => toAnsi(isPaused?.() ? faint(text) : bold(text)),
    keysHelpTip: () => legend,
  },
});

/**
 * inquirer reads a stream of ours instead of the terminal, because it knows nothing of pastes,
 * mouse reports or Esc. `stop` is aborted if the prompt is wiped off the screen.
 */
export function openPrompt(screen: Screen, question: Prompt, stop: AbortController) {
  const input = new PassThrough();
  const output = screen.openQuestion({ rows: question.rows, onErased: () => stop.abort('erased') });
  const prompt = createPromptModule({ input, output, signal: stop.signal });
  prompt.registerPrompt('buttons', buttons);
  const named = { ...question, name: 'answer', theme: themeWith(question) };
  return {
    answer: prompt<{ answer: unknown }>([named]).then(({ answer }) => answer),
    press: ({ name, text }: Key) => {
      const [ctrl, shift] = [name.startsWith('ctrl-'), name.startsWith('shift-')];
      input.emit('keypress', text, { name: name.replace(/^(ctrl|shift)-/, ''), ctrl, shift });
    },
  };
}
