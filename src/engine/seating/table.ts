// A table is a game, its rules, and one list of the people and computers of the evening. Each of them
// carries their own name, head start and wins, and the seats of a game are read from that list.
import type { ErasedTypes, Game, GameTypes } from '../game.js';
import { withDefaultNames } from './names.js';
import type { Player, Seat } from './players.js';

export interface Member extends Omit<Player, 'standsInFor'> {
  /** Those who are joining or returning wait for the next game. */
  readonly status: 'playing' | 'joining' | 'returning' | 'away';
  /** Set for somebody who has left in this game. It is how the computer plays their seat. */
  readonly standIn?: string;
  /** Set for a computer that is only there because the table would have too few seats. */
  readonly isFiller?: boolean;
}

/** What lasts from one game to the next. */
export interface Table<T extends GameTypes = ErasedTypes> {
  readonly game: Game<T>;
  readonly settings: T['settings'];
  /** Those who have a seat come first, in its order. So a seat is also an index into this list. */
  readonly members: readonly Member[];
  /** Who starts. Between two games it can be one past the last seat, where somebody may yet join. */
  readonly first: Seat;
  /** Who started the first game of the series, and gets the start back with New Game. */
  readonly firstInSeries: Seat;
  /** The wins that take a series. Without it, rematches have no end. */
  readonly wins?: number;
}

type WithMembers = Pick<Table, 'members'>;

/** With an empty name, `withDefaultNames` gives them one. */
export const newMember = (name: string, strategy: string | null): Member => ({
  name,
  strategy,
  headStart: 0,
  wins: 0,
  status: 'playing',
});

export const hasSeat = ({ status, standIn }: Member): boolean =>
  status === 'playing' || standIn !== undefined;

export const isWaiting = ({ status }: Member): boolean =>
  status === 'joining' || status === 'returning';

export const isAway = ({ status }: Member): boolean => status === 'away';

/** Everybody who plays this game or the next. */
export const presentAt = ({ members }: WithMembers): Member[] =>
  members.filter((member) => !isAway(member));

/** Who plays each seat. A stand-in plays on from where the seat stands, but has no share in its wins. */
export function playersAt({ members }: WithMembers): Player[] {
  const players = members.map(({ name, strategy, headStart, wins, standIn }): Player =>
    standIn
      ? { name: '', strategy: standIn, headStart, wins: 0, standsInFor: name }
      : { name, strategy, headStart, wins },
  );
  return withDefaultNames(players).slice(0, members.filter(hasSeat).length);
}

/** Whether there is a seat in the next game for one more person. A filler would give its own up. */
export const hasFreeSeat = <T extends GameTypes>(table: Table<T>): boolean =>
  presentAt(table).filter(({ isFiller }) => !isFiller).length < table.game.seats.most;

/** The table as a game begins at it, with a starter who has a seat. */
export const withSeatedStarter = (table: Table): Table => ({
  ...table,
  first: table.first % playersAt(table).length,
});

/** The same people, with the tally dropped and the start given back. */
export const withoutWins = (table: Table): Table => ({
  ...table,
  members: table.members.map((member) => ({ ...member, wins: 0 })),
  first: table.firstInSeries,
});

/** Another table, with the same seats. It knows of no wins, and of nobody who is away. */
export const asNewTable = (table: Table): Table => ({
  ...table,
  members: presentAt(table).map((member) => ({ ...member, wins: 0, isFiller: undefined })),
  firstInSeries: table.first,
});
