// These are control codes, line separators, overrides of text direction and broken surrogates.
const controlCharacters = /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu;

export const lineEnd = /\r\n|\r|\n/;

export const hasControls = (text: string): boolean => text.search(controlCharacters) >= 0;

/** Spells out the characters that a terminal would obey instead of showing. */
export const printable = (text: string): string =>
  text.replace(
    controlCharacters,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** These are the Latin letters and the board's signs. None of them joins on to its neighbour. */
const simpleCharacters = /^[\0-\u02ff\u2010-\u2027\u2190-\u27bf]*$/;

/**
 * Splits text into characters as a reader counts them, so an accented letter or an emoji family is
 * one. Simple text does without Intl.Segmenter, which crashes a Node that has small ICU.
 */
export const characters = (text: string): string[] =>
  simpleCharacters.test(text)
    ? [...text]
    : Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);

/** Counts as a reader does. A huge text is not split up, since no character has 32 code units. */
export const isLongerThan = (text: string, limit: number): boolean =>
  text.length > limit && (text.length > 32 * limit || characters(text).length > limit);

export const withThousands = (n: number): string => n.toLocaleString('en');

export const counted = (n: number, noun: string): string =>
  `${withThousands(n)} ${noun}${Math.abs(n) === 1 ? '' : 's'}`;

/** The number has no thousands separator, because scripts read it. */
export const inPoints = (n: number): string => `${n} point${Math.abs(n) === 1 ? '' : 's'}`;

export const withSign = (n: number): string => (n > 0 ? `+${n}` : `${n}`);

export function listed(
  items: readonly (string | number)[],
  conjunction: 'or' | 'and' = 'or',
): string {
  const type = conjunction === 'or' ? 'disjunction' : 'conjunction';
  return new Intl.ListFormat('en-GB', { type }).format(items.map(String));
}

/** Keeps a list short enough for a sentence. */
export const firstFew = (items: readonly string[]): readonly string[] =>
  items.length > 5 ? [...items.slice(0, 5), 'others'] : items;

/** Formats a chance. One that is neither 0 nor 1 is never rounded to 0% or 100%. */
export function percent(chance: number, digits = 1): string {
  const least = 10 ** -digits;
  if (chance > 0 && 100 * chance < least) return `<${least.toFixed(digits)}%`;
  if (chance < 1 && 100 * chance > 100 - least) return `>${(100 - least).toFixed(digits)}%`;
  return `${(100 * chance).toFixed(digits)}%`;
}

/** Formats two chances with `least` decimals, or with as many more as tell them apart. */
export function formatChances(first: number, second: number, least: number): [string, string] {
  const differs = (digits: number) =>
    digits >= least && percent(first, digits) !== percent(second, digits);
  const digits = [0, 1, 2, 3].find(differs) ?? least;
  return [percent(first, digits), percent(second, digits)];
}

/** Shortens a value that an error message quotes, so that it does not bury the reason. */
export const shortenForError = (value: string): string =>
  value.length > 60 ? `${[...value].slice(0, 40).join('')}...` : value;

export const capitalize = (words: string): string => words[0]!.toUpperCase() + words.slice(1);

/** A figure that follows such a name has to be kept apart from it. */
export const endsInDigit = (name: string): boolean => /\p{Nd}$/u.test(name);
