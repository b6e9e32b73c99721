// Where everybody stands, as a list of names and numbers.
import { type Player, resultOf, seatOwners, type Snapshot, tallyOf } from '../engine/index.js';
import { type Sentence, sentence, who, withCommas } from './sentence.js';

/** Each name with its number after it, such as "Ada 107". */
export const perSeat = (
  players: readonly Player[],
  numbers: readonly (number | string)[],
): Sentence[] => players.map((_, seat) => sentence`${who({ players }, seat)} ${numbers[seat]!}`);

export const scoresOf = (snapshot: Snapshot): Sentence =>
  withCommas(perSeat(snapshot.players, resultOf(snapshot).scores));

/**
 * The wins in the series. A person who has left keeps their place in the list until the next game.
 */
export const namedTally = (snapshot: Snapshot): Sentence =>
  withCommas(perSeat(seatOwners(snapshot), tallyOf(snapshot)));
