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

/** What a question does with a key. */
export type KeyEffect<Answer> =
  | { readonly kind: 'pass'; readonly key: Key }
  | { readonly kind: 'answer'; readonly answer: Answer }
  | { readonly kind: 'reopen' }
  | { readonly kind: 'ignore' };

export interface Question<Answer> {
  /** Gives the prompt for a window of this size. */
  prompt(size: Size): Prompt;
  /** The keys that the question takes. This is left out where the answer is text. */
  readonly keys?: TakenKeys;
  /**
   * Sees each key before inquirer, which does not know them all. It can pass a key on, answer the
   * question itself, have the prompt opened again, or throw Back or Exit.
   */
  onKey(key: Key): KeyEffect<Answer>;
}

/**
 * inquirer is loaded only at the first question, so that pipes and demos still run on a Node that
 * is too old for it.
 */
export const loadInquirer = () => import('./inquirer.js');

/**
 * Asks a question. When the window changes or the board grows, the screen erases the prompt. It is
 * then opened again and given the same keys, which brings back the pointer or the half-typed name.
 */
export async function ask<Answer>(
  { screen, keyboard }: Terminal,
  question: Question<Answer>,
): Promise<Answer> {
  const { openPrompt } = await loadInquirer();
  /** The keys that the prompt has been given since it was first opened. */
  let pressed: Key[] = [];

  /** Passes keys on until the prompt is stopped, or gives the answer if a key is one. */
  async function feed(press: (key: Key) => void, signal: AbortSignal) {
    // Within one turn of the event loop, inquirer has drawn, or has dealt with a key.
    await setImmediate();
    pressed.forEach(press);
    for (let key; (key = await keyboard.next(question.keys, Infinity, signal));) {
      const effect = question.onKey(key);
      switch (effect.kind) {
        case 'ignore':
          break;
        case 'answer':
          return effect;
        case 'reopen':
          pressed = [];
          screen.eraseQuestion();
          break;
        case 'pass':
          // An Enter that did not end the question was refused, so the next key starts a new line.
          pressed = pressed.at(-1)?.name === 'return' ? [effect.key] : [...pressed, effect.key];
          press(effect.key);
          await setImmediate();
      }
      if (signal.aborted) return undefined;
    }
  }

  for (;;) {
    const stop = new AbortController();
    // Nothing is lit while Enter would be ignored, so the prompt is drawn again once it would not.
    const isPaused = () => keyboard.pause.isOn;
    if (isPaused()) keyboard.pause.whenOver(() => screen.eraseQuestion());
    const prompt = { ...question.prompt(screen.room()), isPaused };
    const { answer, press } = openPrompt(screen, prompt, stop);
    // inquirer gives the answer, unless a key does first. `feed` may also throw Back or Exit.
    const fromKey = feed(press, stop.signal).then((effect) => (effect ? effect.answer : answer));
    try {
      return (await Promise.race([answer, fromKey])) as Answer;
    } catch (error) {
      // A prompt that is erased fails, and the loop then opens it again.
      if (stop.signal.reason !== 'erased') throw error;
    } finally {
      keyboard.pause.whenOver(undefined);
      if (stop.signal.reason !== 'erased') screen.closeQuestion();
      stop.abort();
    }
  }
}
