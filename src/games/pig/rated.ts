// Which games count for a person's level, their ladder and their practice.
import {
  hadStandIn,
  hasHeadStarts,
  hasNamesake,
  isOver,
  playersAt,
  type Seat,
  type Snapshot,
  snapshotsOf,
  type Table,
} from '../../engine/index.js';
import type { Pig } from './rules.js';
import { rated } from './settings.js';

/** A rating is of this many of a person's latest rated games. */
export const gamesRated = 20;

/** A person may have hints for this many choices in a game that counts. */
export const hintsAllowed = 3;

export function isRatedTable(table: Table<Pig>): boolean {
  const { goal, variant } = table.settings;
  const players = playersAt(table);
  return (
    goal === rated.goal &&
    variant === rated.variant &&
    players.length === 2 &&
    !hasHeadStarts(players)
  );
}

/** The choices for which this seat has had a hint. */
export const hintsUsedBy = (snapshot: Snapshot<Pig>, seat: Seat): number =>
  new Set(
    snapshotsOf(snapshot).flatMap(({ entry, steps }) =>
      entry?.kind === 'hint' && entry.seat === seat ? steps : [],
    ),
  ).size;

/** What keeps a game at a rated table from counting for the person in this seat, if anything. */
export function obstacleFor(snapshot: Snapshot<Pig>, seat: Seat) {
  if (snapshot.setup.dice.length > 0) return 'dice';
  if (hadStandIn(snapshot)) return 'left';
  if (hasNamesake(snapshot.players, seat)) return 'namesake';
  return hintsUsedBy(snapshot, seat) > hintsAllowed ? 'hints' : undefined;
}

export const isRatedFor = (snapshot: Snapshot<Pig>, seat: Seat): boolean =>
  isOver(snapshot) &&
  snapshot.players[seat]!.strategy === null &&
  isRatedTable(snapshot.setup) &&
  obstacleFor(snapshot, seat) === undefined;
