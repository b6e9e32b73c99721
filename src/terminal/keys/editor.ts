// A line that is being typed. Node's readline rubs out half of a flag, and slows down on a paste.
import { characters, limits } from '../../engine/index.js';
import type { Key } from './decoder.js';

/** The text on each side of the cursor. */
export interface Line {
  readonly before: string;
  readonly after: string;
}

export const emptyLine: Line = { before: '', after: '' };
export const textOf = ({ before, after }: Line): string => before + after;

/** No real character is longer, so the rest of a long line need not be looked at. */
const reach = 64;
const last = (text: string) => characters(text.slice(-reach)).at(-1) ?? '';
const first = (text: string) => characters(text.slice(0, reach))[0] ?? '';
const without = (text: string, end: string) => text.slice(0, text.length - end.length);

export function edit(line: Line, { name, text }: Key): Line {
  const { before, after } = line;
  if (text !== undefined) {
    const room = Math.max(0, limits.line - before.length - after.length);
    return { before: before + text.replace(/\p{Cc}+/gu, ' ').slice(0, room), after };
  }
  switch (name) {
    case 'backspace':
      return { before: without(before, last(before)), after };
    case 'delete':
      return { before, after: after.slice(first(after).length) };
    case 'left':
      return { before: without(before, last(before)), after: last(before) + after };
    case 'right':
      return { before: before + first(after), after: after.slice(first(after).length) };
    case 'home':
    case 'ctrl-a':
      return { before: '', after: before + after };
    case 'end':
    case 'ctrl-e':
      return { before: before + after, after: '' };
    case 'ctrl-w':
      return { before: before.slice(0, before.trimEnd().lastIndexOf(' ') + 1), after };
    case 'ctrl-u':
      return { before: '', after };
    case 'ctrl-k':
      return { before, after: '' };
    default:
      return line;
  }
}

/** Where the cursor cannot be seen, it stays at the end. */
export const editUnseen = (line: Line, key: Key): Line => ({
  before: textOf(edit(line, key)),
  after: '',
});
