// In a game for two, the others wait, and each in turn plays the winner. Whoever waits is a member
// who is away, so a record keeps their place in the line and their wins.
import { listed } from '../common/index.js';
import {
  countPeople,
  includesName,
  isAway,
  type Member,
  newMember,
  personKey,
  playersAt,
  presentAt,
  type Seat,
  type Table,
} from '../engine/index.js';

/** Only two people can give way to a third. Against a computer there is no loser to do so. */
const isForTwoPeople = (table: Table) =>
  table.game.seats.most === 2 && countPeople(playersAt(table)) === 2;

/** Gives those of the company who have no seat, unless the table is for quite other people. */
function unseated(table: Table, company: readonly string[]): string[] {
  const others = company.filter((name) => !includesName(playersAt(table), name));
  const isTheirTable = company.length > 2 && others.length < company.length;
  return isForTwoPeople(table) && isTheirTable ? others : [];
}

/** Gives setup's sentence about those of the company who have no seat, if there are any. */
export function describeWaiting(table: Table, company: readonly string[]): string | undefined {
  const names = unseated(table, company);
  if (names.length === 0) return undefined;
  const who = listed(names, 'and');
  if (table.wins) return `A series is for two, so ${who} will sit out.`;
  return `${who} ${names.length > 1 ? 'are' : 'is'} waiting, and will play the winner.`;
}

/** Has those of the company who have no seat wait for one. The table must have nobody away. */
export function withWaiting(table: Table, company: readonly string[]): Table {
  const waiting = unseated(table, company).map((name): Member => ({
    ...newMember(name, null),
    status: 'away',
  }));
  return table.wins ? table : { ...table, members: [...table.members, ...waiting] };
}

/** What a run knows about the line of people who wait, beyond what a record holds. */
export class WaitingLine {
  /** The `personKey` of everybody who has really left, and so is away but not waiting. */
  private readonly gone = new Set<string>();
  /** The `personKey` of everybody in the latest game, from whoever has sat longest. */
  private seated: string[] = [];

  noteLeaving({ name }: Member): void {
    this.gone.add(personKey(name));
  }

  noteJoining(name: string): void {
    this.gone.delete(personKey(name));
  }

  /** This is called as each game begins. */
  noteSeats(table: Table): void {
    // If the run has not seen them sit down, whoever has won more has probably sat longer.
    const keys = playersAt(table)
      .sort((a, b) => b.wins - a.wins)
      .map(({ name }) => personKey(name));
    this.seated = [...new Set([...this.seated.filter((key) => keys.includes(key)), ...keys])];
    for (const { name } of playersAt(table)) this.noteJoining(name);
  }

  /** Gives those who wait, from whoever is next. Nobody waits during a series for a cup. */
  waitingAt(table: Table): Member[] {
    if (!isForTwoPeople(table) || table.wins) return [];
    return table.members.filter(
      (member) =>
        isAway(member) &&
        !this.gone.has(personKey(member.name)) &&
        !includesName(playersAt(table), member.name),
    );
  }

  /** Gives the names of the people who play at this table, or wait for a seat at it. */
  companyAt(table: Table): string[] {
    return [...presentAt(table), ...this.waitingAt(table)]
      .filter(({ name, strategy }) => !strategy && !this.gone.has(personKey(name)))
      .map(({ name }) => name);
  }

  /** The loser gives way. After a draw, whoever has sat longer does. */
  seatToGiveWay(table: Table, winner: Seat | null): Seat {
    if (winner !== null) return 1 - winner;
    const isLongest = ({ name }: { name: string }) => personKey(name) === this.seated[0];
    return Math.max(0, playersAt(table).findIndex(isLongest));
  }
}
