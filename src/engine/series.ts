// Games at one table, with a tally of wins.
import type { Seat } from './players.js';
import { isOver, nameAt, type Setup, type Snapshot } from './snapshot.js';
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

/** Each seat's wins, with this game counted if it is over. */
export function tallyOf({ setup, state, players }: Snapshot): number[] {
  const { winner } = setup.game.rules.result(state);
  return players.map((_, seat) => (setup.series?.tally[seat] ?? 0) + Number(seat === winner));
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

/** Who starts this many games later, or earlier if that is below 0. */
export function starterAfter({ game, first, players: { length } }: Setup, games: number): Seat {
  return game.seats.anyStarts ? (((first + games) % length) + length) % length : first;
}

export const firstStarter = (setup: Setup): Seat =>
  starterAfter(setup, 1 - (setup.series?.game ?? 1));

/** Whether a new game would leave anything behind: a game under way, or a tally. */
export const hasStakes = (snapshot: Snapshot): boolean =>
  isOver(snapshot)
    ? isBetweenGames(snapshot)
    : snapshot.steps > 0 || (snapshot.setup.series?.game ?? 1) > 1;
