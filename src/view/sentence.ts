// Words that know which of them are names, so that whoever shows them can colour or shorten those.
import type { Player, Seat } from '../engine/index.js';

export interface Piece {
  readonly text: string;
  /** Set when the text is the name of this seat. */
  readonly seat?: Seat;
  /** The names of the other seats, from which this one must differ however it is shortened. */
  readonly otherNames?: readonly string[];
}

export type Sentence = string | readonly Piece[];

export const piecesOf = (words: Sentence): readonly Piece[] =>
  typeof words === 'string' ? [{ text: words }] : words;

export const plainText = (words: Sentence): string =>
  piecesOf(words)
    .map(({ text }) => text)
    .join('');

export const otherNamesIn = (players: readonly Player[], seat: Seat): string[] =>
  players.toSpliced(seat, 1).map(({ name }) => name);

export const who = ({ players }: { players: readonly Player[] }, seat: Seat): Sentence => [
  { text: players[seat]!.name, seat, otherNames: otherNamesIn(players, seat) },
];

/** For a template: sentence`It is ${who(now, seat)}'s turn.` */
export const sentence = (
  texts: readonly string[],
  ...values: readonly (Sentence | number)[]
): Sentence =>
  texts.flatMap((text, at) => {
    const value = values[at] ?? [];
    return [{ text }, ...piecesOf(typeof value === 'number' ? `${value}` : value)];
  });

export const joined = (sentences: readonly Sentence[], gap = ' '): Sentence =>
  sentences.flatMap((each, at) => [...(at > 0 ? [{ text: gap }] : []), ...piecesOf(each)]);

/** With commas, and "and" before the last. */
export const allOf = (items: readonly Sentence[]): Sentence =>
  items.length > 1 ? joined([joined(items.slice(0, -1), ', '), items.at(-1)!], ' and ') : items[0]!;
