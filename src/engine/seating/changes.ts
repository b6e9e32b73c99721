// Every change that can be made to a table's members: in a game, between games, and in setup.
import { range } from '../../common/index.js';
import { type GameTypes, IllegalStep, parseOpponent } from '../game.js';
import { limits } from '../limits.js';
import { hasDefaultName, parseName, withDefaultNames } from './names.js';
import { countPeople, type Seat } from './players.js';
import {
  hasFreeSeat,
  hasSeat,
  isAway,
  type Member,
  newMember,
  playersAt,
  presentAt,
  type Table,
} from './table.js';

/**
 * A change that can be made during a game, and so is an entry of its record. `member` is an index
 * into the members.
 */
export type PlayerChange =
  | { readonly kind: 'rename'; readonly member: number; readonly name: string }
  | { readonly kind: 'join'; readonly name: string }
  | { readonly kind: 'leave'; readonly member: number; readonly standIn: string }
  | { readonly kind: 'return'; readonly member: number };

/** A change that can be made only before a game begins. A strategy of null means a person. */
export type SeatChange =
  | { readonly kind: 'add-seat'; readonly seat: Seat; readonly strategy: string | null }
  | { readonly kind: 'remove-seat'; readonly seat: Seat }
  | { readonly kind: 'move-seat'; readonly seat: Seat; readonly to: Seat }
  | { readonly kind: 'give-way'; readonly seat: Seat; readonly member: number }
  | { readonly kind: 'set-strategy'; readonly seat: Seat; readonly strategy: string | null }
  | { readonly kind: 'set-opponent'; readonly strategy: string }
  | { readonly kind: 'set-people'; readonly people: number; readonly opponent: string }
  | { readonly kind: 'set-head-starts'; readonly scores: readonly number[] };

/**
 * Throws if the change cannot be made. A `PlayerChange` leaves the seats as they are, because a
 * game may be under way. `seatForNextGame` later gives out the seats of the next game.
 */
export function withChange<T extends GameTypes>(
  table: Table<T>,
  change: PlayerChange | SeatChange,
): Table<T> {
  const { members } = table;
  switch (change.kind) {
    case 'rename':
      return withMember(table, change.member, (member) => renamed(table, member, change.name));
    case 'join':
      return withNewcomer(table, change.name);
    case 'leave':
      return withMember(table, change.member, (member) => markAway(table, member, change.standIn));
    case 'return':
      return withMember(table, change.member, (member) => markBack(table, member));
    case 'add-seat':
      return withOrder(table, members.toSpliced(change.seat, 0, newMember('', change.strategy)));
    case 'remove-seat':
      return withOrder(table, members.toSpliced(change.seat, 1));
    case 'move-seat': {
      const others = members.toSpliced(change.seat, 1);
      return withOrder(table, others.toSpliced(change.to, 0, members[change.seat]!));
    }
    case 'give-way':
      return withSeatGivenTo(table, change.seat, change.member);
    case 'set-strategy':
      return withMember(table, change.seat, (member) => withStrategy(member, change.strategy));
    case 'set-opponent':
      return withEveryMember(table, (member) =>
        member.strategy ? withStrategy(member, change.strategy) : member,
      );
    case 'set-people':
      return withPeople(table, change.people, change.opponent);
    case 'set-head-starts':
      return withEveryMember(table, (member, seat) => ({
        ...member,
        headStart: change.scores[seat] ?? member.headStart,
      }));
  }
}

/** Replaces the member at this index with what `change` makes of them. */
function withMember<T extends GameTypes>(
  table: Table<T>,
  index: number,
  change: (member: Member) => Member,
): Table<T> {
  const member = table.members[index];
  if (!member) throw new IllegalStep(`There is no player ${index + 1}.`);
  return { ...table, members: withDefaultNames(table.members.with(index, change(member))) };
}

const withEveryMember = <T extends GameTypes>(
  table: Table<T>,
  change: (member: Member, index: number) => Member,
): Table<T> => ({ ...table, members: table.members.map(change) });

/**
 * Seats the members in this order. Whoever was to start still starts, and whoever started the
 * series still did.
 */
function withOrder<T extends GameTypes>(table: Table<T>, order: readonly Member[]): Table<T> {
  const newSeatOf = (seat: Seat) =>
    table.game.seats.anySeatMayStart ? Math.max(0, order.indexOf(table.members[seat]!)) : 0;
  // A name such as Player 2 belongs to the seat, until there is a tally of wins under those names.
  const keepsName = (member: Member) =>
    !hasDefaultName(member) || order.some(({ wins }) => wins > 0);
  return {
    ...table,
    members: withDefaultNames(
      order.map((each) => (keepsName(each) ? each : { ...each, name: '' })),
    ),
    first: newSeatOf(table.first),
    firstInSeries: newSeatOf(table.firstInSeries),
  };
}

/** Seats a member who is away. Whoever had the seat is away instead, after all the others. */
function withSeatGivenTo<T extends GameTypes>(
  table: Table<T>,
  seat: Seat,
  member: number,
): Table<T> {
  const { members } = table;
  const others = members
    .with(seat, { ...members[member]!, status: 'playing' })
    .toSpliced(member, 1);
  return { ...table, members: [...others, { ...members[seat]!, status: 'away' }] };
}

/** When a seat passes between a person and a computer, it loses its head start and its wins. */
function withStrategy(member: Member, strategy: string | null): Member {
  if (Boolean(member.strategy) === Boolean(strategy)) return { ...member, strategy };
  // A computer never takes over a person's name.
  return newMember(strategy || hasDefaultName(member) ? '' : member.name, strategy);
}

/** Seats this many people, and has the opponent play any other seats that the game needs. */
function withPeople<T extends GameTypes>(
  table: Table<T>,
  people: number,
  opponent: string,
): Table<T> {
  const peopleFirst = presentAt(table).toSorted(
    (a, b) => (a.strategy ? 1 : 0) - (b.strategy ? 1 : 0),
  );
  const members = range(Math.max(table.game.seats.least, people)).map((seat) => {
    const [member, strategy] = [peopleFirst[seat], seat < people ? null : opponent];
    return member ? withStrategy(member, strategy) : newMember('', strategy);
  });
  return withOrder({ ...table, members }, members);
}

function checkFreeSeat<T extends GameTypes>(table: Table<T>): void {
  if (!hasFreeSeat(table)) throw new IllegalStep('The table is full.');
}

function withNewcomer<T extends GameTypes>(table: Table<T>, name: string): Table<T> {
  checkFreeSeat(table);
  if (table.members.length >= limits.members)
    throw new IllegalStep(`A table can know ${limits.members} people at most.`);
  const newcomer = newMember(parseName(name, presentAt(table)), null);
  return { ...table, members: [...table.members, { ...newcomer, status: 'joining' }] };
}

function renamed<T extends GameTypes>(table: Table<T>, member: Member, name: string): Member {
  const others = presentAt(table).filter((other) => other !== member);
  return { ...member, name: parseName(name, others) };
}

function markAway<T extends GameTypes>(table: Table<T>, member: Member, strategy: string): Member {
  const isLastPerson = hasSeat(member) && countPeople(playersAt(table)) === 1;
  if (member.strategy || isAway(member) || isLastPerson)
    throw new IllegalStep('Only a person can leave, and not the last one.');
  const standIn = parseOpponent(table.game, strategy);
  return { ...member, status: 'away', standIn: hasSeat(member) ? standIn : undefined };
}

function markBack<T extends GameTypes>(table: Table<T>, member: Member): Member {
  if (!isAway(member)) throw new IllegalStep('Only somebody who is away can come back.');
  checkFreeSeat(table);
  // This throws if somebody has taken their name while they were away.
  parseName(member.name, presentAt(table));
  return { ...member, status: hasSeat(member) ? 'playing' : 'returning', standIn: undefined };
}
