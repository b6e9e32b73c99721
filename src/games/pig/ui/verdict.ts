// One sentence on the play of a game, and one on its dice.
import {
  counted,
  listed,
  range,
  type Seat,
  type Snapshot,
  type Work,
} from '../../../engine/index.js';
import { fit, seatInk } from '../../../render/index.js';
import { levelOf, lossOf, pointsLostPerTurn } from '../coach/rating.js';
import { choicesOf, mistakesAmong, type Review, review } from '../coach/review.js';
import { type Solution, solved } from '../coach/solver.js';
import type { Pig } from '../rules.js';

/** Luck that moved the chance of winning by less than this is not worth a word. */
const evenLuck = 0.15;

/** A word for the game at each of the levels of a rating. */
const gameWords = ['a shaky', 'a shaky', 'a fair', 'a good', 'a very good'];

/** The people, or both seats if the computer played them both. */
export function pupilsOf({ players }: Snapshot<Pig>): Seat[] {
  const people = range(players.length).filter((seat) => players[seat]!.strategy === null);
  return people.length > 0 ? people : range(players.length);
}

const nameIn = ({ snapshot }: Review, seat: Seat) =>
  seatInk(seat)(fit(snapshot.players[seat]!.name, 20));

function tallyOf(result: Review, seat: Seat) {
  const choices = choicesOf(result, seat);
  return { made: choices.length, right: choices.length - mistakesAmong(choices).length };
}

function describePlay(result: Review, odds: Solution): string {
  const pupils = pupilsOf(result.snapshot);
  if (pupils.length > 1) {
    const tallies = pupils.map((seat) => {
      const { right, made } = tallyOf(result, seat);
      return `${nameIn(result, seat)} got ${right} of ${made}`;
    });
    return `${listed(tallies, 'and')} choices right.`;
  }
  const seat = pupils[0]!;
  const { right, made } = tallyOf(result, seat);
  if (made === 0) return `${nameIn(result, seat)} had no choice to make.`;
  const level = levelOf(pointsLostPerTurn([lossOf(result, seat, odds)]));
  const word = right === made ? 'a perfect' : gameWords[level];
  return `${nameIn(result, seat)} played ${word} game, with ${right} of ${counted(made, 'choice')} right.`;
}

function describeDice(result: Review): string {
  if (Math.abs(result.luck) < evenLuck) return 'The dice were even.';
  const lucky = result.luck > 0 ? 0 : 1;
  const pupils = pupilsOf(result.snapshot);
  if (pupils.length > 1) return `The dice were kind to ${nameIn(result, lucky)}.`;
  return pupils.includes(lucky) ? 'The dice were kind.' : 'The dice were unkind.';
}

export const verdictOn = (result: Review, odds: Solution): string =>
  `${describePlay(result, odds)} ${describeDice(result)}`;

export function* verdict(finished: Snapshot<Pig>): Work<string> {
  const odds = yield* solved(finished.state);
  return verdictOn(review(finished, odds), odds);
}
