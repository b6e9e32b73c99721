import { closestMatch } from 'leven';
import { BadValue } from './errors.js';
import { listed } from './words.js';

export function parseWhole(text: string, what: string, least: number, most: number): number {
  const value = /^\d+$/.test(text.trim()) ? Number(text) : NaN;
  if (value >= least && value <= most) return value;
  throw new BadValue(`${what} must be a whole number from ${least} to ${most}.`);
}

/** Gives a question to add to an error, if the text looks like one of the words misspelt. */
export function didYouMean(text: string, words: readonly string[]): string {
  const word = closestMatch(text.toLowerCase(), words, { maxDistance: 2 });
  return word === undefined ? '' : ` Did you mean ${word}?`;
}

export function parseWord<Word extends string>(text: string, words: readonly Word[]): Word {
  const word = words.find((word) => word === text.trim().toLowerCase());
  if (word !== undefined) return word;
  throw new BadValue(`Choose ${listed(words)}.${didYouMean(text, words)}`);
}

/** Gives the message with which `parse` refuses the text, or undefined if it accepts it. */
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
