// A series is a run of games at one table, with a tally of wins.
import { counted } from '../common/index.js';
import { seedAfter } from './dice.js';
import { seatForNextGame } from './seating/next-game.js';
import type { Seat } from './seating/players.js';
import { type Member, type Table, withoutWins, withStarterInRange } from './seating/table.js';
import { isOver, nameAt, type Setup, type Snapshot, tableOf } from './snapshot.js';

/** A game's place in its series. Each record has this, so any of them can carry the series on. */
export interface Series {
  /** When the first game of the series started. This tells it from every other series. */
  readonly startedAt: string;
  /** The seeds of its games are counted from this one, with `nthSeed`. */
  readonly seed: string;
  /** This game's number, from 1. */
  readonly game: number;
}

/** Gives the table with a finished game's win added. A stand-in's win counts for nobody. */
function withWinCounted(snapshot: Snapshot): Table {
  const { winner } = snapshot.setup.game.rules.result(snapshot.state);
  const members = snapshot.members.map((member, seat) =>
    seat === winner && !member.standIn ? { ...member, wins: member.wins + 1 } : member,
  );
  return { ...tableOf(snapshot), members };
}

/** Gives the member to whom each seat belongs, even while a stand-in plays there. */
export const seatOwners = ({ members, players }: Pick<Snapshot, 'members' | 'players'>): Member[] =>
  members.slice(0, players.length);

/** Gives the wins of each seat's owner, including this game if it is over. */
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

/** Gives the table for the next game. If any seat may start, the start passes on by one. */
export function tableAfter(snapshot: Snapshot): Table {
  const table = withWinCounted(snapshot);
  return seatForNextGame({
    ...table,
    first: table.first + (table.game.seats.anySeatMayStart ? 1 : 0),
  });
}

export interface GameSeeds {
  readonly seed: string;
  /** The seed from which `seed` was counted. */
  readonly firstSeed: string;
}

/** What a game needs besides its table. */
export interface GameStart extends GameSeeds {
  readonly startedAt: string;
}

/**
 * Sets up a game in which nobody has any wins yet. If the table plays to a number of wins, it
 * begins a series.
 */
export function firstGame(table: Table, { seed, firstSeed, startedAt }: GameStart): Setup {
  const series = { startedAt, seed: firstSeed, game: 1 };
  return { ...withoutWins(table), seed, dice: [], startedAt, ...(table.wins && { series }) };
}

/**
 * Sets up the game after a finished one. That is the next of its series, or the first of a new
 * series if somebody has won the old one.
 */
export function nextGame(finished: Snapshot, after: Table, start: GameStart): Setup {
  const { setup } = finished;
  const table = withStarterInRange(after);
  if (seriesWinnerOf(finished) !== undefined)
    return firstGame({ ...table, firstInSeries: table.first }, start);
  const { firstSeed, startedAt } = start;
  // A series that is under way counts its own seeds, whatever has been played in between.
  const seed = setup.series ? seedAfter(setup.series.seed, setup.seed) : start.seed;
  const series = setup.series ?? { startedAt: setup.startedAt, seed: firstSeed, game: 1 };
  return { ...table, seed, dice: [], startedAt, series: { ...series, game: series.game + 1 } };
}

/** Whether a new game would throw away a game under way, or a tally of wins. */
export const hasProgress = (snapshot: Snapshot): boolean =>
  isOver(snapshot)
    ? isBetweenGames(snapshot)
    : snapshot.steps > 0 || (snapshot.setup.series?.game ?? 1) > 1;
