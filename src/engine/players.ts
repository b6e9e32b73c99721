import { BadValue } from './errors.js';
import { limits } from './limits.js';
import { hasControls, isLongerThan } from './words.js';

/** An index into the list of players. Players, records and JSON count seats from 1. */
export type Seat = number;

export interface Player {
  readonly name: string;
  /** How the computer plays this seat, or null for a person. */
  readonly strategy: string | null;
  /** Somebody chose the name, so it stays when the seat changes hands. */
  readonly named?: boolean;
  /** Points that are banked before the game begins. They follow the player to any seat. */
  readonly headStart?: number;
  /** The person has left in this game, and the computer plays the seat to its end. */
  readonly hasLeft?: boolean;
}

export const isStrategyFile = (name: string): boolean => /\.[cm]?js$/i.test(name);

/** The strategy of a seat that a file plays. It names no file, so a record can never load one. */
export const fromFile = 'file';

/** Such a game can be replayed, but nothing can play it on. */
export const hasFileSeat = ({ players }: { players: readonly Player[] }): boolean =>
  players.some(({ strategy }) => strategy === fromFile);

export const usualName = (seat: Seat, strategy: string | null): string =>
  strategy === null ? `Player ${seat + 1}` : 'Computer';

export const peopleAmong = (players: readonly Player[]): number =>
  players.filter(({ strategy }) => strategy === null).length;

export const startScoresOf = (players: readonly Player[]): number[] =>
  players.map(({ headStart = 0 }) => headStart);

export const hasHeadStarts = (players: readonly Player[]): boolean =>
  players.some(({ headStart }) => headStart);

/** A file does not say which names were chosen, so any but the usual one counts as chosen. */
export const withChosenNames = (players: readonly Player[]): Player[] =>
  players.map((player, seat) => ({
    named: player.name !== usualName(seat, player.strategy),
    ...player,
  }));

/** Gives everybody whose name was not chosen the usual one for their seat, if that is free. */
export function withUsualNames(players: readonly Player[]): Player[] {
  const taken = players.flatMap(({ name, named }) => (named ? name : []));
  return players.map((player, seat) => {
    if (player.named) return player;
    const { strategy } = player;
    const numbered = strategy !== null && players.length > 2 ? [`Computer ${seat + 1}`] : [];
    const spares = players.map((_, n) => `Seat ${n + 1}`);
    const names = [
      usualName(seat, strategy),
      ...numbered,
      usualName(seat, null),
      'Computer',
      ...spares,
    ];
    taken.push(names.find((name) => !taken.includes(name))!);
    return { ...player, name: taken.at(-1)!, named: false };
  });
}

/** A table of that many people, with `opponent` in any seat that it still needs. Names stay. */
export function withPeople(
  players: readonly Player[],
  people: number,
  opponent: string,
  least = 2,
): Player[] {
  const peopleFirst = players.toSorted(
    (a, b) => Number(Boolean(a.strategy)) - Number(Boolean(b.strategy)),
  );
  return withUsualNames(
    Array.from({ length: Math.max(least, people) }, (_, seat) => ({
      name: '',
      ...peopleFirst[seat],
      strategy: seat < people ? null : opponent,
    })),
  );
}

/** The same for names that differ only in letter case or in invisible characters. */
export const personKey = (name: string): string =>
  name
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .toUpperCase()
    .toLowerCase()
    .normalize();

/** The seat with the highest score, unless it is shared. */
export function leader(scores: readonly number[]): Seat | null {
  const best = Math.max(...scores);
  return scores.indexOf(best) === scores.lastIndexOf(best) ? scores.indexOf(best) : null;
}

export function parseName(text: string, others: readonly { name: string }[] = []): string {
  const name = text.trim();
  if (hasControls(name)) throw new BadValue('A name cannot hold control characters.');
  if (!/[^\s\p{Default_Ignorable_Code_Point}]/u.test(name) || isLongerThan(name, limits.name)) {
    throw new BadValue(`A name must have 1 to ${limits.name} characters.`);
  }
  if (others.some((other) => other.name.trim().normalize() === name.normalize())) {
    throw new BadValue(
      `${others.length > 1 ? 'Two' : 'Both'} players would be called ${name}. Choose another name.`,
    );
  }
  return name;
}
