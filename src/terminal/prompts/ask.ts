// The one function that asks every question on the board.
import { setImmediate } from 'node:timers/promises';
import type { Size } from '../../render/index.js';
import type { Screen } from '../io/screen.js';
import type { Key } from '../keys/decoder.js';
import type { Keyboard } from '../keys/keyboard.js';
import type { TakenKeys } from '../keys/taken-keys.js';
import type { Prompt } from './inquirer.js';

export interface Terminal {
  readonly screen: Screen;
  readonly keyboard: Keyboard;
}

export interface Question<Answer> {
  /** The prompt for a window of this size. */
  prompt(size: Size): Prompt;
  /** Left out where the answer is text. */
  readonly keys?: TakenKeys;
  /**
   * Sees each key first, for those that inquirer does not know. It gives the key to pass on, or an
   * answer, or nothing to drop the key. With 'afresh', the prompt is opened again with no keys. It
   * may also throw Back or Exit.
   */
  filter(key: Key): Key | { answer: Answer } | 'afresh' | undefined;
}

/** inquirer is loaded at the first question, so that pipes and demos run on a Node that it refuses. */
export const loadInquirer = () => import('./inquirer.js');

/**
 * When the window changes or the board grows, the screen erases the prompt. It is then opened again
 * and given the same keys, which brings back the pointer or the half-typed name.
 */
export async function ask<Answer>(
  { screen, keyboard }: Terminal,
  question: Question<Answer>,
): Promise<Answer> {
  const { openPrompt } = await loadInquirer();
  let pressed: Key[] = [];

  /** Passes keys on until the prompt is stopped, and stops it if one of them is an answer. */
  async function feed(press: (key: Key) => void, stop: AbortController) {
    // Within one turn of the event loop, inquirer has drawn, or has dealt with a key.
    await setImmediate();
    pressed.forEach(press);
    while (!stop.signal.aborted) {
      const next = await keyboard.next(question.keys, Infinity, stop.signal);
      const key = next && question.filter(next);
      if (!key) continue;
      if (key === 'afresh') {
        pressed = [];
        return screen.eraseQuestion();
      }
      if ('answer' in key) return stop.abort(key);
      // If Enter has not ended the question, the answer was refused, and the next key starts a new line.
      pressed = pressed.at(-1)?.name === 'return' ? [key] : [...pressed, key];
      press(key);
      await setImmediate();
    }
  }

  for (;;) {
    const stop = new AbortController();
    const { answer, press } = openPrompt(screen, question.prompt(screen.room()), stop);
    feed(press, stop).catch((error: unknown) => stop.abort(error));
    try {
      return (await answer) as Answer;
    } catch (error) {
      const reason = (stop.signal.reason ?? error) as 'erased' | Error | { answer: Answer };
      if (reason === 'erased') continue;
      if ('answer' in reason) return reason.answer;
      throw reason;
    } finally {
      if (stop.signal.reason !== 'erased') screen.closeQuestion();
      stop.abort();
    }
  }
}
