// What a name may be, when two names are one person, and what to call somebody who has none.
import { BadValue, hasControls, isLongerThan } from '../../common/index.js';
import { limits } from '../limits.js';
import type { Player, Seat } from './players.js';

type NamedPlayer = Pick<Player, 'name' | 'strategy'>;

/**
 * Checks a name and trims it. Among the `others` only exactly the same name is refused, so Ada may
 * sit beside ada.
 */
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

/** Gives one key for all names that differ only in letter case or invisible characters. */
export const personKey = (name: string): string =>
  name
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    // Going through upper case first makes ß and ss, or σ and ς, the same.
    .toUpperCase()
    .toLowerCase()
    .normalize();

export const isSamePerson = (name: string, other: string): boolean =>
  personKey(name) === personKey(other);

export const includesName = (named: readonly { name: string }[], name: string): boolean =>
  named.some((each) => isSamePerson(each.name, name));

/**
 * Whether the person in this seat has the same name as another, such as Ada and ada. Nobody can
 * then tell whose result is whose.
 */
export const sharesNameWithPerson = (players: readonly NamedPlayer[], seat: Seat): boolean =>
  !players[seat]!.strategy &&
  players.filter(({ name, strategy }) => !strategy && isSamePerson(name, players[seat]!.name))
    .length > 1;

/** Names a seat that nobody has named: Player 2, Computer, or Computer 3 if that is taken. */
export function defaultName(
  seat: Seat,
  strategy: string | null,
  others: readonly { name: string }[] = [],
): string {
  const isFree = (name: string) => !includesName(others, name);
  if (strategy && isFree('Computer')) return 'Computer';
  for (let number = seat + 1; ; number++) {
    const name = `${strategy ? 'Computer' : 'Player'} ${number}`;
    if (isFree(name)) return name;
  }
}

export const hasDefaultName = ({ name, strategy }: NamedPlayer): boolean =>
  (strategy ? /^Computer( \d)?$/ : /^Player \d$/).test(name);

/** Gives the default name to everybody whose name is empty. */
export function withDefaultNames<Each extends NamedPlayer>(players: readonly Each[]): Each[] {
  const named = [...players];
  named.forEach((each, seat) => {
    if (!each.name) named[seat] = { ...each, name: defaultName(seat, each.strategy, named) };
  });
  return named;
}
