import stringWidth from 'fast-string-width';
import { characters } from '../../common/index.js';
import { glyph } from './glyphs.js';

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/**
 * Gives the most cells that any terminal uses for the text. Some terminals give a vowel sign or a
 * skin tone cells of its own, and draw a family of emoji as its members. The others leave some of
 * these cells empty.
 */
export const width = (text: string): number =>
  stringWidth(
    text
      // A Mac writes each Hangul syllable in parts, which the library would count one by one.
      .normalize()
      .replace(/\p{Spacing_Mark}/gu, 'x')
      .replace(/\p{Emoji_Modifier}/gu, 'xx')
      .replaceAll('\u200d', ''),
  );

export const widest = (lines: readonly string[]): number =>
  lines.reduce((most, line) => Math.max(most, width(line)), 0);

/** The first few of these characters that fit in the columns. */
export function firstThatFit(all: readonly string[], columns: number): string[] {
  let used = 0;
  return all.filter((character) => (used += width(character)) <= columns);
}

/** Gives the ellipsis, or nothing if it would leave no room for any text. */
export const ellipsisIn = (columns: number) =>
  width(glyph('ellipsis')) < columns ? glyph('ellipsis') : '';

/** If the text is too wide, this cuts it between two characters and ends it with an ellipsis. */
export function cutToFit(text: string, columns: number): string {
  if (width(text) <= columns) return text;
  const ellipsis = ellipsisIn(columns);
  return firstThatFit(characters(text), columns - width(ellipsis)).join('') + ellipsis;
}

/** Cuts off the start of a list of numbers, between two of them, because its end matters most. */
export function cutStartToFit(list: string, columns: number): string {
  if (list.length <= columns) return list;
  const end = list.slice(list.length - columns + glyph('ellipsis').length);
  return glyph('ellipsis') + end.replace(/^\S*/, '');
}

export const spaces = (count: number): string => ' '.repeat(Math.max(0, count));
