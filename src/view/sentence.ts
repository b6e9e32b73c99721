// Text that knows which of its words are names, so that they can be coloured or shortened.
import type { Player, Seat } from '../engine/index.js';

export interface Piece {
  readonly text: string;
  /** Where there is little room, a name is shortened before any other text is. */
  readonly isName?: boolean;
  /** The text has the colour of this seat. */
  readonly seat?: Seat;
  /** For a name, those of the other seats. However it is shortened, it must differ from them. */
  readonly otherNames?: readonly string[];
}

export type Sentence = string | readonly Piece[];

const piecesOf = (words: Sentence): readonly Piece[] =>
  typeof words === 'string' ? [{ text: words }] : words;

export const plainText = (words: Sentence): string =>
  piecesOf(words)
    .map(({ text }) => text)
    .join('');

export const otherNamesIn = (players: readonly Player[], seat: Seat): string[] =>
  players.toSpliced(seat, 1).map(({ name }) => name);

/** The name of the player in this seat. */
export const who = ({ players }: { players: readonly Player[] }, seat: Seat): Sentence => [
  { text: players[seat]!.name, isName: true, seat, otherNames: otherNamesIn(players, seat) },
];

/** A name that belongs to no seat, such as that of a strategy. */
export const asName = (text: string): Sentence => [{ text, isName: true }];

export const hasNames = (words: Sentence): boolean => piecesOf(words).some(({ isName }) => isName);

/** A tag for templates, which keeps the names in them: sentence`It is ${who(now, seat)}'s turn.` */
export const sentence = (
  texts: readonly string[],
  ...values: readonly (Sentence | number)[]
): Sentence =>
  texts.flatMap((text, index) => {
    const value = values[index] ?? [];
    return [{ text }, ...piecesOf(typeof value === 'number' ? `${value}` : value)];
  });

export const joined = (sentences: readonly Sentence[], gap = ' '): Sentence =>
  sentences.flatMap((each, index) => [...(index > 0 ? [{ text: gap }] : []), ...piecesOf(each)]);

/** What stands between the items of a list. A list that is too long is broken there. */
export const listSeparator = ', ';

export const withCommas = (items: readonly Sentence[]): Sentence => joined(items, listSeparator);

/** Joins items with commas, and with "and" before the last. */
export const withAnd = (items: readonly Sentence[]): Sentence =>
  items.length > 1 ? joined([withCommas(items.slice(0, -1)), items.at(-1)!], ' and ') : items[0]!;

/** Names these seats once each, in the order in which they sit. */
export const whoAll = (game: { players: readonly Player[] }, seats: readonly Seat[]): Sentence =>
  withAnd([...new Set(seats)].sort().map((seat) => who(game, seat)));
