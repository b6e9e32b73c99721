// A table is a game, its settings, and one list of the people and computers who are there for the
// evening. Those are its members. Each has their own name, head start and wins, and the players of
// a game are read from that list.
import type { ErasedTypes, Game, GameTypes } from '../game.js';
import { withDefaultNames } from './names.js';
import type { Player, Seat } from './players.js';

export interface Member extends Omit<Player, 'standsInFor'> {
  /** A member who is joining or returning is arriving, and gets a seat in the next game. */
  readonly status: 'playing' | 'joining' | 'returning' | 'away';
  /** If they have left during this game, a computer plays their seat with this strategy. */
  readonly standIn?: string;
  /** A filler is a computer that is there only because the game needs more seats. */
  readonly isFiller?: boolean;
}

/** What lasts from one game to the next. */
export interface Table<T extends GameTypes = ErasedTypes> {
  readonly game: Game<T>;
  readonly settings: T['settings'];
  /**
   * The members who have a seat come first, in the order of the seats. So a seat is also an index
   * into this list.
   */
  readonly members: readonly Member[];
  /**
   * The seat that starts. Between two games it can be one past the last seat, because somebody may
   * yet join there.
   */
  readonly first: Seat;
  /** The seat that started the first game of the series. New Game gives that seat the start. */
  readonly firstInSeries: Seat;
  /** How many wins take the series. Without this, rematches have no end. */
  readonly wins?: number;
}

type WithMembers = Pick<Table, 'members'>;

/** The name may be empty, and `withDefaultNames` then gives them one. */
export const newMember = (name: string, strategy: string | null): Member => ({
  name,
  strategy,
  headStart: 0,
  wins: 0,
  status: 'playing',
});

export const hasSeat = ({ status, standIn }: Member): boolean =>
  status === 'playing' || standIn !== undefined;

export const isArriving = ({ status }: Member): boolean =>
  status === 'joining' || status === 'returning';

export const isAway = ({ status }: Member): boolean => status === 'away';

/** Everybody who plays this game or the next. */
export const presentAt = ({ members }: WithMembers): Member[] =>
  members.filter((member) => !isAway(member));

/** Gives the player of each seat. A stand-in takes over the seat's points, but not its wins. */
export function playersAt({ members }: WithMembers): Player[] {
  const players = members.map(({ name, strategy, headStart, wins, standIn }): Player =>
    standIn
      ? { name: '', strategy: standIn, headStart, wins: 0, standsInFor: name }
      : { name, strategy, headStart, wins },
  );
  return withDefaultNames(players).slice(0, members.filter(hasSeat).length);
}

/** Whether the next game has a seat for one more person. A filler's seat counts as free. */
export const hasFreeSeat = <T extends GameTypes>(table: Table<T>): boolean =>
  presentAt(table).filter(({ isFiller }) => !isFiller).length < table.game.seats.most;

/** The seat that was to start is past the last if nobody joined there. The first then starts. */
export const withStarterInRange = (table: Table): Table => ({
  ...table,
  first: table.first % playersAt(table).length,
});

/** Sets everybody's wins to 0, and gives the start back to whoever had it first. */
export const withoutWins = (table: Table): Table => ({
  ...table,
  members: table.members.map((member) => ({ ...member, wins: 0 })),
  first: table.firstInSeries,
});

/** Keeps the seats, but forgets the wins and anybody who is away. */
export const asNewTable = (table: Table): Table => ({
  ...table,
  members: presentAt(table).map((member) => ({ ...member, wins: 0, isFiller: undefined })),
  firstInSeries: table.first,
});
