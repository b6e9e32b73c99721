// Tells keys that were typed ahead from text that was pasted unmarked, or typed here by mistake.
import type { Key } from './decoder.js';

/** The keys that a question takes. */
export interface TakenKeys {
  /** Whether a key that types a character does something here. */
  takes(key: Key): boolean;
  /**
   * For each key that leads to another question, this has the keys which that question takes, if
   * they are known.
   */
  readonly leadsTo?: Readonly<Record<string, TakenKeys | 'unknown'>>;
}

/** Keys that came together are text if one would do nothing in the question that it reaches. */
export function readsAsText(keys: readonly Key[], open: TakenKeys): boolean {
  let question = open;
  for (const [index, key] of keys.entries()) {
    if (key.text !== undefined && !question.takes(key)) return true;
    const next = question.leadsTo?.[key.name] ?? question;
    // What follows may be a name, so it counts as stray text only if it has several words.
    if (next === 'unknown') return /\p{L} \p{L}/u.test(textOf(keys.slice(index)));
    question = next;
  }
  return false;
}

/** Gives the keys as text. A key that types no character counts as the end of a line. */
export const textOf = (keys: readonly Key[]) => keys.map(({ text = '\r' }) => text).join('');
