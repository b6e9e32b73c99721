import { seededNumbers } from '../engine/index.js';

/** Seeds and IDs leave out characters that look alike, such as l and 1. */
const letters = 'abcdefghjkmnpqrstuvwxyz23456789';
const length = 6;

/** A spreadsheet would turn 234567 or 23e456 into a number, and mar234 into a date. */
const looksLikeNumber = /^\d+(e\d+)?$|jan|feb|mar|apr|may|jun|aug|sep|dec/;

/** Makes a short seed or ID, which is always the same for the same text. */
export function codeFrom(text: string): string {
  const draw = seededNumbers(text, letters.length);
  for (;;) {
    const code = Array.from({ length }, () => letters[draw() - 1]).join('');
    if (!looksLikeNumber.test(code)) return code;
  }
}
