import { stream } from '../engine/index.js';

/** Seeds and IDs have no look-alikes, such as l and 1. */
const letters = 'abcdefghjkmnpqrstuvwxyz23456789';
const length = 6;

/** A seed or an ID from the system's random source. */
export function randomCode(): string {
  const draws = crypto.getRandomValues(new Uint32Array(length));
  return Array.from(draws, (draw) => letters[draw % letters.length]).join('');
}

/** An ID that is always the same for the same text. */
export function codeFor(text: string): string {
  const draw = stream(text, letters.length);
  return Array.from({ length }, () => letters[draw() - 1]).join('');
}
