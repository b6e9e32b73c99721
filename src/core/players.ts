import { BadValue } from './errors.js';
import { limits } from './limits.js';
import { hasControls, isLongerThan } from './words.js';

/** An index into a pair. Players, records and JSON count seats from 1. */
export type Seat = 0 | 1;
export type Pair<T> = readonly [T, T];

export const seats = [0, 1] as const;
export const other = (seat: Seat): Seat => (seat === 0 ? 1 : 0);
export const bySeat = <T>(make: (seat: Seat) => T): Pair<T> => [make(0), make(1)];
export const withSeat = <T>(pair: Pair<T>, seat: Seat, value: T): Pair<T> =>
  seat === 0 ? [value, pair[1]] : [pair[0], value];
export const leader = ([first, second]: Pair<number>): Seat | null =>
  first === second ? null : first > second ? 0 : 1;

export interface Player {
  readonly name: string;
  /** How the computer plays this seat, or null for a person. */
  readonly strategy: string | null;
}

/** Who is at the table. It lasts from one game to the next. */
export interface Seating {
  readonly people: 1 | 2;
  readonly opponent: string;
  /** A seat without a chosen name has a default, which follows the number of people. */
  readonly chosen: Pair<string | undefined>;
}

export const defaultName = (seat: Seat, people: 1 | 2): string =>
  seat === 1 && people === 1 ? 'Computer' : `Player ${seat + 1}`;

export function seatPlayers({ people, opponent, chosen }: Seating): Pair<Player> {
  const first = chosen[0] ?? defaultName(0, people);
  const usual = defaultName(1, people);
  // Player 1 may have taken this default while the number of people was different.
  const second = chosen[1] ?? (usual === first ? defaultName(1, people === 1 ? 2 : 1) : usual);
  return [
    { name: first, strategy: null },
    { name: second, strategy: people === 1 ? opponent : null },
  ];
}

/** The seating of a saved game. `opponent` serves if the computer joins it later. */
export function seatingOf(players: Pair<Player>, opponent: string): Seating {
  const people = players[1].strategy === null ? 2 : 1;
  const chosen = bySeat((seat) => {
    const { name } = players[seat];
    return name === defaultName(seat, people) ? undefined : name;
  });
  return { people, opponent: players[1].strategy ?? opponent, chosen };
}

export function parseName(text: string, taken?: string): string {
  const name = text.trim();
  if (hasControls(name)) throw new BadValue('A name cannot hold control characters.');
  if (!/[^\s\p{Default_Ignorable_Code_Point}]/u.test(name) || isLongerThan(name, limits.name)) {
    throw new BadValue(`A name must have 1 to ${limits.name} characters.`);
  }
  if (name.normalize() === taken?.normalize()) {
    throw new BadValue(`Both players would be called ${name}. Choose another name.`);
  }
  return name;
}
