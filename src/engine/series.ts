// Games at one table, with a tally of wins.
import type { Seat } from './players.js';
import { isOver, nameAt, type Setup, type Snapshot, type Table } from './snapshot.js';
import { counted } from './words.js';

/** Where a game stands in its series. With this, any one record can carry the series on. */
export interface Series {
  /** When its first game started, which tells it from other series. */
  readonly startedAt: string;
  /** The seed from which those of its games are counted. */
  readonly seed: string;
  /** This game's number, from 1. */
  readonly game: number;
  /** Each seat's wins before this game. */
  readonly tally: readonly number[];
}

/** Each seat's wins, with this game counted if it is over. A win after leaving counts for nobody. */
export function tallyOf({ setup, state, players }: Snapshot): number[] {
  const { winner } = setup.game.rules.result(state);
  return players.map(
    ({ hasLeft }, seat) => (setup.series?.tally[seat] ?? 0) + Number(seat === winner && !hasLeft),
  );
}

/** Who has just won the series, if anybody. */
export function championOf(snapshot: Snapshot): Seat | undefined {
  const seat = tallyOf(snapshot).indexOf(snapshot.setup.wins ?? NaN);
  return seat < 0 ? undefined : seat;
}

export const isBetweenGames = (snapshot: Snapshot): boolean =>
  isOver(snapshot) &&
  !snapshot.left &&
  snapshot.setup.series !== undefined &&
  championOf(snapshot) === undefined;

export function seriesOverLine(snapshot: Snapshot): string | undefined {
  const seat = championOf(snapshot);
  if (seat === undefined) return undefined;
  return `Series over: ${nameAt(snapshot, seat)} wins with ${counted(snapshot.setup.wins!, 'game')}.`;
}

/** Who started the series, counted back from who starts this game. */
export function firstStarter({ game, first, players: { length }, series }: Setup): Seat {
  const gamesBefore = game.seats.anyStarts ? (series?.game ?? 1) - 1 : 0;
  return (first + length - (gamesBefore % length)) % length;
}

/** What a game needs besides its table. `firstSeed` is the seed from which `seed` was counted. */
export interface Start {
  readonly seed: string;
  readonly firstSeed: string;
  readonly startedAt: string;
}

/** A game with no wins behind it. At a table that plays to a number of wins, it opens a series. */
export function firstGame(table: Table, { seed, firstSeed, startedAt }: Start): Setup {
  const series = { startedAt, seed: firstSeed, game: 1, tally: table.players.map(() => 0) };
  return { ...table, seed, dice: [], startedAt, ...(table.wins && { series }) };
}

/** The game after a finished one: the next in its series, or the first of another if that is won. */
export function nextGame(
  finished: Snapshot,
  table: Table,
  tally: readonly number[],
  start: Start,
): Setup {
  const { setup } = finished;
  const next = firstGame(table, start);
  if (championOf(finished) !== undefined) return next;
  const series = setup.series ?? { startedAt: setup.startedAt, seed: start.firstSeed, game: 1 };
  return { ...next, series: { ...series, game: series.game + 1, tally } };
}

/** The same game, which has no step yet, with one more person in the last seat. */
export function withNewcomer({ setup, players }: Snapshot, name: string): Setup {
  const { series } = setup;
  const joined = [...players, { name, strategy: null, named: true }];
  return {
    ...setup,
    players: joined,
    series: series && { ...series, tally: [...series.tally, 0] },
  };
}

/** Whether a new game would leave anything behind: a game under way, or a tally. */
export const hasStakes = (snapshot: Snapshot): boolean =>
  isOver(snapshot)
    ? isBetweenGames(snapshot)
    : snapshot.steps > 0 || (snapshot.setup.series?.game ?? 1) > 1;
