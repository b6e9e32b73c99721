// Who has a seat in the next game, once people have joined and left.
import { withDefaultNames } from './names.js';
import type { Seat } from './players.js';
import { isAway, isArriving, type Member, newMember, presentAt, type Table } from './table.js';

/** Gives the next game's fillers. Present ones come first, and then stand-ins. */
function fillersOf({ game, members }: Table): Member[] {
  const { least, most } = game.seats;
  const others = presentAt({ members }).filter(({ isFiller }) => !isFiller).length;
  const needed = Math.max(0, least - others);
  // A filler always yields to somebody who comes back, but to a newcomer only at a full table.
  const room = members.some(({ status }) => status === 'returning') ? needed : most - others;
  const kept = members.filter(({ isFiller }) => isFiller).slice(0, room);
  const standIns = members.filter(({ standIn }) => standIn);
  return [...kept, ...standIns.slice(0, Math.max(0, needed - kept.length))];
}

/** Gives a seat to everybody who is arriving, and takes it from everybody who has left. */
export function seatForNextGame(table: Table): Table {
  const { members } = table;
  const fillers = fillersOf(table);
  const staysOn = (member: Member) =>
    fillers.includes(member) || !(isAway(member) || member.isFiller);
  const seated = members.filter(staysOn).map((member): Member => {
    if (member.standIn) return { ...newMember('', member.standIn), isFiller: true };
    return isArriving(member) ? { ...member, status: 'playing' } : member;
  });
  const away = members.filter(isAway).map((member) => ({ ...member, standIn: undefined }));
  // If the seat that was to start is gone, the seat after it starts.
  const newSeatOf = (seat: Seat) => members.slice(0, seat).filter(staysOn).length;
  return {
    ...table,
    members: withDefaultNames([...seated, ...away]),
    first: newSeatOf(table.first),
    firstInSeries: newSeatOf(table.firstInSeries) % seated.length,
  };
}
