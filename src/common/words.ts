// Besides control codes: line separators, overrides of text direction and broken surrogates.

const controlCharacters = /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu;

export const lineEnd = /\r\n|\r|\n/;

export const hasControls = (text: string): boolean => text.search(controlCharacters) >= 0;

/** Spells out the characters that a terminal would obey instead of showing. */
export const printable = (text: string): string =>
  text.replace(
    controlCharacters,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** Latin letters, and the signs and shapes that are drawn. None of these joins on to its neighbour. */
const simpleCharacters = /^[\0-\u02ff\u2010-\u2027\u2190-\u27bf]*$/;

/**
 * Characters as a reader counts them: an accented letter or an emoji family is one. Plain text is
 * kept from Intl.Segmenter, which crashes a Node that was built with small ICU.
 */
export const characters = (text: string): string[] =>
  simpleCharacters.test(text)
    ? [...text]
    : Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);

export const isLongerThan = (text: string, limit: number): boolean =>
  text.length > limit && (text.length > 32 * limit || characters(text).length > limit);

export const withThousands = (n: number): string => n.toLocaleString('en');

export const counted = (n: number, noun: string): string =>
  `${withThousands(n)} ${noun}${Math.abs(n) === 1 ? '' : 's'}`;

/** Never grouped, because scripts read these numbers. */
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

/** Never rounds a doubt into a certainty. */
export function percent(chance: number, digits = 1): string {
  const least = 10 ** -digits;
  if (chance > 0 && 100 * chance < least) return `<${least.toFixed(digits)}%`;
  if (chance < 1 && 100 * chance > 100 - least) return `>${(100 - least).toFixed(digits)}%`;
  return `${(100 * chance).toFixed(digits)}%`;
}

/** Two chances, with at least these digits, and more if it takes more to tell them apart. */
export function formatChances(first: number, second: number, least: number): [string, string] {
  const differs = (digits: number) =>
    digits >= least && percent(first, digits) !== percent(second, digits);
  const digits = [0, 1, 2, 3].find(differs) ?? least;
  return [percent(first, digits), percent(second, digits)];
}

/** For an error, in which a long value would bury the reason. */
export const shortenForError = (value: string): string =>
  value.length > 60 ? `${[...value.slice(0, 100)].slice(0, 40).join('')}...` : value;
