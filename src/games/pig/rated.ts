// Which games count for a person's level, their ladder and their practice.
import {
  hadStandIn,
  hasHeadStarts,
  isOver,
  playersAt,
  type Seat,
  sharesNameWithPerson,
  type Snapshot,
  snapshotsOf,
  type Table,
} from '../../engine/index.js';
import type { Pig } from './rules.js';
import { ratedSettings } from './settings.js';

/** A level is worked out from this many of a person's latest rated games. */
export const gamesRated = 20;

/** A person may have hints for this many choices in a game that counts. */
export const hintsAllowed = 3;

export function isRatedTable(table: Table<Pig>): boolean {
  const { goal, variant } = table.settings;
  const players = playersAt(table);
  return (
    goal === ratedSettings.goal &&
    variant === ratedSettings.variant &&
    players.length === 2 &&
    !hasHeadStarts(players)
  );
}

/** Counts the choices for which this seat has had a hint. */
export const hintsUsedBy = (snapshot: Snapshot<Pig>, seat: Seat): number =>
  new Set(
    snapshotsOf(snapshot).flatMap(({ entry, steps }) =>
      entry?.kind === 'hint' && entry.seat === seat ? steps : [],
    ),
  ).size;

/**
 * Says why a game at a rated table does not count for the person in this seat, or gives undefined
 * if it does.
 */
export function whyUnrated(snapshot: Snapshot<Pig>, seat: Seat) {
  if (snapshot.setup.dice.length > 0) return 'dice';
  if (hadStandIn(snapshot)) return 'left';
  if (sharesNameWithPerson(snapshot.players, seat)) return 'namesake';
  return hintsUsedBy(snapshot, seat) > hintsAllowed ? 'hints' : undefined;
}

export const isRatedFor = (snapshot: Snapshot<Pig>, seat: Seat): boolean =>
  isOver(snapshot) &&
  snapshot.players[seat]!.strategy === null &&
  isRatedTable(snapshot.setup) &&
  whyUnrated(snapshot, seat) === undefined;
