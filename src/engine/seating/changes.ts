// Every change to who is at a table: in a game, between two, and in setup.
import { IllegalStep, range } from '../../common/index.js';
import { parseOpponent, type Types } from '../game.js';
import { limits } from '../limits.js';
import { hasUsualName, parseName, withUsualNames } from './names.js';
import { peopleAmong, type Seat } from './players.js';
import {
  hasFreeSeat,
  hasSeat,
  isAway,
  isWaiting,
  type Member,
  newMember,
  playersAt,
  presentAt,
  type Table,
} from './table.js';

/** A change with which play goes on, and which a record can hold. `member` is an index into the list. */
export type PlayerChange =
  | { readonly member: number; readonly name: string }
  | { readonly joins: string }
  | { readonly member: number; readonly leavesTo: string }
  | { readonly member: number; readonly returns: true };

/** A change to the seats themselves, which only a table with no game on it can take. */
export type SeatChange =
  | { readonly member: Seat; readonly plays: string | null }
  | { readonly member: Seat; readonly movesTo: Seat }
  | { readonly adds: string | null; readonly at: Seat }
  | { readonly removes: Seat }
  | { readonly people: number; readonly opponent: string };

/** The members in a new order. The start stays with whoever had it, and a usual name with its seat. */
function reseated<T extends Types>(table: Table<T>, order: readonly Member[]): Table<T> {
  const follow = (seat: Seat) =>
    table.game.seats.anyStarts ? Math.max(0, order.indexOf(table.members[seat]!)) : 0;
  // Once there is a tally, people know their wins by these names.
  const keepsName = (member: Member) => !hasUsualName(member) || order.some(({ wins }) => wins > 0);
  return {
    ...table,
    members: withUsualNames(order.map((each) => (keepsName(each) ? each : { ...each, name: '' }))),
    first: follow(table.first),
    opener: follow(table.opener),
  };
}

/** A person and a computer never hand each other a head start or wins, and a computer takes no name. */
function playing(member: Member | undefined, strategy: string | null): Member {
  if (!member) return newMember('', strategy);
  if (Boolean(member.strategy) === Boolean(strategy)) return { ...member, strategy };
  return newMember(strategy || hasUsualName(member) ? '' : member.name, strategy);
}

function withPeople<T extends Types>(table: Table<T>, people: number, opponent: string): Table<T> {
  const peopleFirst = presentAt(table).toSorted(
    (a, b) => Number(Boolean(a.strategy)) - Number(Boolean(b.strategy)),
  );
  const members = range(Math.max(table.game.seats.least, people)).map((seat) =>
    playing(peopleFirst[seat], seat < people ? null : opponent),
  );
  return reseated({ ...table, members }, members);
}

function checkRoom<T extends Types>(table: Table<T>): void {
  if (!hasFreeSeat(table)) throw new IllegalStep('The table is full.');
}

function left<T extends Types>(table: Table<T>, member: Member, strategy: string): Member {
  const isLastPerson = hasSeat(member) && peopleAmong(playersAt(table)) === 1;
  if (member.strategy || isAway(member) || isLastPerson)
    throw new IllegalStep('Only a person can leave, and not the last one.');
  const standIn = parseOpponent(table.game, strategy);
  return { ...member, status: 'away', standIn: hasSeat(member) ? standIn : undefined };
}

function returned<T extends Types>(table: Table<T>, member: Member): Member {
  if (!isAway(member)) throw new IllegalStep('Only somebody who is away can come back.');
  checkRoom(table);
  parseName(member.name, presentAt(table));
  return { ...member, status: hasSeat(member) ? 'playing' : 'returning', standIn: undefined };
}

/** Throws if the change cannot be made. After a `PlayerChange` the seats are the same, until `settled`. */
export function withChange<T extends Types>(
  table: Table<T>,
  change: PlayerChange | SeatChange,
): Table<T> {
  const { members } = table;
  if ('people' in change) return withPeople(table, change.people, change.opponent);
  if ('removes' in change) return reseated(table, members.toSpliced(change.removes, 1));
  if ('adds' in change)
    return reseated(table, members.toSpliced(change.at, 0, newMember('', change.adds)));
  if ('joins' in change) {
    checkRoom(table);
    if (members.length >= limits.members)
      throw new IllegalStep(`A table can know ${limits.members} people at most.`);
    const newcomer = newMember(parseName(change.joins, presentAt(table)), null);
    return { ...table, members: [...members, { ...newcomer, status: 'joining' }] };
  }

  const at = change.member;
  const member = members[at];
  if (!member) throw new IllegalStep(`There is no player ${at + 1}.`);
  const becomes = (next: Member) => ({ ...table, members: withUsualNames(members.with(at, next)) });
  if ('movesTo' in change)
    return reseated(table, members.toSpliced(at, 1).toSpliced(change.movesTo, 0, member));
  if ('plays' in change) return becomes(playing(member, change.plays));
  if ('leavesTo' in change) return becomes(left(table, member, change.leavesTo));
  if ('returns' in change) return becomes(returned(table, member));
  const others = presentAt(table).filter((other) => other !== member);
  return becomes({ ...member, name: parseName(change.name, others) });
}

/** The fillers that stay, and the members whose stand-ins stay on as fillers. */
function fillersOf({ game, members }: Table): Member[] {
  const { least, most } = game.seats;
  const others = presentAt({ members }).filter(({ isFiller }) => !isFiller).length;
  const needed = Math.max(0, least - others);
  // A filler makes way for somebody who comes back, and for a newcomer only if there is no other seat.
  const room = members.some(({ status }) => status === 'returning') ? needed : most - others;
  const kept = members.filter(({ isFiller }) => isFiller).slice(0, room);
  const standIns = members.filter(({ standIn }) => standIn);
  return [...kept, ...standIns.slice(0, Math.max(0, needed - kept.length))];
}

/** The table for a game that has not begun: those who waited have seats, and those who left have none. */
export function settled(table: Table): Table {
  const { members } = table;
  const fillers = fillersOf(table);
  const staysOn = (member: Member) =>
    fillers.includes(member) || !(isAway(member) || member.isFiller);
  const seated = members.filter(staysOn).map((member): Member => {
    if (member.standIn) return { ...newMember('', member.standIn), isFiller: true };
    return isWaiting(member) ? { ...member, status: 'playing' } : member;
  });
  const away = members.filter(isAway).map((member) => ({ ...member, standIn: undefined }));
  // If a starter's seat goes, the start passes to the next.
  const movedUp = (seat: Seat) => members.slice(0, seat).filter(staysOn).length;
  return {
    ...table,
    members: withUsualNames([...seated, ...away]),
    first: movedUp(table.first),
    opener: movedUp(table.opener) % seated.length,
  };
}
