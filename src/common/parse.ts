import { closestMatch } from 'leven';
import { BadValue } from './errors.js';
import { listed } from './words.js';

export function parseWhole(text: string, what: string, least: number, most: number): number {
  const value = /^\d+$/.test(text.trim()) ? Number(text) : NaN;
  if (value >= least && value <= most) return value;
  throw new BadValue(`${what} must be a whole number from ${least} to ${most}.`);
}

/** A question to append to an error, when the text looks like a slip for one of the words. */
export function didYouMean(text: string, words: readonly string[]): string {
  const word = closestMatch(text.toLowerCase(), words, { maxDistance: 2 });
  return word === undefined ? '' : ` Did you mean ${word}?`;
}

export function parseWord<Word extends string>(text: string, words: readonly Word[]): Word {
  const word = words.find((word) => word === text.trim().toLowerCase());
  if (word !== undefined) return word;
  throw new BadValue(`Choose ${listed(words)}.${didYouMean(text, words)}`);
}

/** What is wrong with an answer, if anything. */
export function problemWithAnswer(
  text: string,
  parse: (text: string) => unknown,
): string | undefined {
  try {
    parse(text);
  } catch (error) {
    if (error instanceof BadValue) return error.message;
    throw error;
  }
}
