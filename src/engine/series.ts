// Games at one table, with a tally of wins.
import { counted } from '../common/index.js';
import { seatForNextGame } from './seating/next-game.js';
import type { Seat } from './seating/players.js';
import { type Member, type Table, withoutWins, withSeatedStarter } from './seating/table.js';
import { isOver, nameAt, type Setup, type Snapshot, tableOf } from './snapshot.js';

/** Where a game stands in its series. With this, any one record can carry the series on. */
export interface Series {
  /** When its first game started, which tells it from other series. */
  readonly startedAt: string;
  /** The seed from which those of its games are counted. */
  readonly seed: string;
  /** This game's number, from 1. */
  readonly game: number;
}

/** The table with this game counted, if it is over. A stand-in's win counts for nobody. */
function withWinCounted(snapshot: Snapshot): Table {
  const { winner } = snapshot.setup.game.rules.result(snapshot.state);
  const members = snapshot.members.map((member, seat) =>
    seat === winner && !member.standIn ? { ...member, wins: member.wins + 1 } : member,
  );
  return { ...tableOf(snapshot), members };
}

/** Each seat's own member, even while a stand-in plays there. They come first at the table. */
export const seatOwners = ({ members, players }: Pick<Snapshot, 'members' | 'players'>): Member[] =>
  members.slice(0, players.length);

/** The wins of each seat's own member, with this game counted if it is over. */
export const tallyOf = (snapshot: Snapshot): number[] =>
  seatOwners({ ...snapshot, members: withWinCounted(snapshot).members }).map(({ wins }) => wins);

/** Who has just won the series, if anybody. */
export function seriesWinnerOf(snapshot: Snapshot): Seat | undefined {
  const seat = tallyOf(snapshot).indexOf(snapshot.setup.wins ?? NaN);
  return seat < 0 ? undefined : seat;
}

export const isBetweenGames = (snapshot: Snapshot): boolean =>
  isOver(snapshot) &&
  !snapshot.isAbandoned &&
  snapshot.setup.series !== undefined &&
  seriesWinnerOf(snapshot) === undefined;

export function seriesOverLine(snapshot: Snapshot): string | undefined {
  const seat = seriesWinnerOf(snapshot);
  if (seat === undefined) return undefined;
  return `Series over: ${nameAt(snapshot, seat)} wins with ${counted(tallyOf(snapshot)[seat]!, 'game')}.`;
}

/** The table for the game after this one. In a game in which any seat can start, the next one does. */
export function tableAfter(snapshot: Snapshot): Table {
  const table = withWinCounted(snapshot);
  return seatForNextGame({
    ...table,
    first: table.first + Number(Boolean(table.game.seats.anySeatMayStart)),
  });
}

/** What a game needs besides its table. `firstSeed` is the seed from which `seed` was counted. */
export interface GameStart {
  readonly seed: string;
  readonly firstSeed: string;
  readonly startedAt: string;
}

/** A game with no wins behind it. At a table that plays to a number of wins, it opens a series. */
export function firstGame(table: Table, { seed, firstSeed, startedAt }: GameStart): Setup {
  const series = { startedAt, seed: firstSeed, game: 1 };
  return { ...withoutWins(table), seed, dice: [], startedAt, ...(table.wins && { series }) };
}

/** The game after a finished one: the next in its series, or the first of another if that is won. */
export function nextGame(finished: Snapshot, after: Table, start: GameStart): Setup {
  const { setup } = finished;
  const table = withSeatedStarter(after);
  if (seriesWinnerOf(finished) !== undefined)
    return firstGame({ ...table, firstInSeries: table.first }, start);
  const { seed, firstSeed, startedAt } = start;
  const series = setup.series ?? { startedAt: setup.startedAt, seed: firstSeed, game: 1 };
  return { ...table, seed, dice: [], startedAt, series: { ...series, game: series.game + 1 } };
}

/** Whether a new game would leave anything behind: a game under way, or a tally. */
export const hasProgress = (snapshot: Snapshot): boolean =>
  isOver(snapshot)
    ? isBetweenGames(snapshot)
    : snapshot.steps > 0 || (snapshot.setup.series?.game ?? 1) > 1;
