// Where everybody stands, as a list of names and numbers.
import { endsInDigit } from '../common/index.js';
import { type Player, resultOf, seatOwners, type Snapshot, tallyOf } from '../engine/index.js';
import { type Sentence, sentence, who, withCommas } from './sentence.js';

/** Each name with its figure, such as "Ada 107". A name such as Player 1 needs a word between. */
export function perSeat(
  players: readonly Player[],
  figures: readonly (number | string)[],
): Sentence[] {
  const between = players.some(({ name }) => endsInDigit(name)) ? ' has ' : ' ';
  return players.map((_, seat) => sentence`${who({ players }, seat)}${between}${figures[seat]!}`);
}

export const scoresOf = (snapshot: Snapshot): Sentence =>
  withCommas(perSeat(snapshot.players, resultOf(snapshot).scores));

/** The wins in the series. A person who has left stays in the list until the next game. */
export const namedTally = (snapshot: Snapshot): Sentence =>
  withCommas(perSeat(seatOwners(snapshot), tallyOf(snapshot)));
