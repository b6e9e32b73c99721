// The package's main file calls Math.random as it loads, for which a strategy file that imports
// rollstand would be disqualified.
import alea from 'seedrandom/lib/alea.js';
import { BadValue, hasControls, isLongerThan, withThousands } from '../common/index.js';
import { limits } from './limits.js';

export const faces = [1, 2, 3, 4, 5, 6] as const;
export type Face = (typeof faces)[number];
export type DiceSource = (count: number) => Face[];

/** Gives a function that draws from 1 to `sides`. A seed draws the same in every release. */
export function seededNumbers(seed: string, sides: number): () => number {
  // The default generator would give the seeds 1 and 11 the same numbers, and alea does not.
  const random = alea(seed.normalize('NFC'));
  return () => 1 + Math.floor(sides * random());
}

/**
 * Gives a function that throws dice. They show the scripted faces first, and then the seed's own
 * from their beginning.
 */
export function diceSource(seed: string, scripted: readonly Face[]): DiceSource {
  const die = seededNumbers(seed, 6);
  let used = 0;
  return (count) => {
    const thrown: Face[] = [];
    while (thrown.length < count) thrown.push(scripted[used++] ?? (die() as Face));
    return thrown;
  };
}

export const nthSeed = (first: string, n: number): string => (n === 1 ? first : `${first}-${n}`);

export function parseSavedSeed(text: string): string {
  const seed = text.normalize('NFC');
  if (hasControls(seed)) throw new BadValue('A seed cannot hold control characters.');
  // The endings from `nthSeed` do not count, or a later game of a long seed would not open.
  if (seed === '' || isLongerThan(seed.replace(/(?<!-\d{1,6})(-\d{1,6})+$/, ''), limits.seed)) {
    throw new BadValue(`A seed must have 1 to ${limits.seed} characters.`);
  }
  return seed;
}

/**
 * Checks a seed that a player gives. A saved seed has no such limit on its endings, because each
 * resume can add one.
 */
export function parseSeed(text: string): string {
  const seed = parseSavedSeed(text);
  if (isLongerThan(seed, limits.seedWithEndings))
    throw new BadValue(
      `A seed may have ${withThousands(limits.seedWithEndings)} characters at most, with its endings.`,
    );
  return seed;
}

export const describeTooManyFaces = (): string =>
  `Give at most ${withThousands(limits.dice)} faces.`;

export function parseDice(text: string, earlier: readonly Face[] = []): Face[] {
  const words = text.split(/[\s,]+/).filter(Boolean);
  if (words.length === 0 || words.some((word) => !/^[1-6]$/.test(word))) {
    throw new BadValue('Give faces from 1 to 6, separated by commas or spaces.');
  }
  if (earlier.length + words.length > limits.dice) throw new BadValue(describeTooManyFaces());
  return [...earlier, ...words.map((word) => Number(word) as Face)];
}

/** The n for which `nthSeed` gives this seed, if there is one. */
export function seedNumber(first: string, seed: string): number | undefined {
  const n = seed === first ? 1 : Number(seed.slice(first.length + 1));
  return Number.isInteger(n) && n > 0 && nthSeed(first, n) === seed ? n : undefined;
}

/** Gives the seed that follows this one, among those that are counted from `first`. */
export const seedAfter = (first: string, seed: string): string =>
  nthSeed(first, (seedNumber(first, seed) ?? 1) + 1);
