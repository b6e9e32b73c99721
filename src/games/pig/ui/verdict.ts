import { percent, type Snapshot, type Work } from '../../../engine/index.js';
import { fit, seatInk } from '../../../render/index.js';
import { review } from '../coach/review.js';
import { solved } from '../coach/solver.js';
import { type Pig, rules } from '../rules.js';
import { rated } from '../settings.js';

/** Luck of less than this many points of chance is not worth a word. */
const evenLuck = 0.15;

/** One line on how the people played a rated game, and how lucky they were. */
export function* verdict(finished: Snapshot<Pig>): Work<string> {
  const { choices, cost, luck } = review(finished, yield* solved(rated));
  const name = (seat: number) => seatInk(seat)(fit(finished.players[seat]!.name, 12));
  const right = (seat: number) => {
    const own = choices.filter((choice) => choice.seat === seat);
    return `${own.filter(({ cost }) => cost === 0).length} of ${own.length}`;
  };
  const [seat = 0, friend] = [0, 1].filter((seat) => finished.players[seat]!.strategy === null);
  const lucky = Math.abs(luck) < evenLuck ? undefined : Number(luck < 0);
  if (friend)
    return `Right choices: ${name(0)} ${right(0)}, ${name(1)} ${right(1)}. ${lucky === undefined ? 'The luck was even' : `${name(lucky)} had the luck`}.`;
  // A winner is not told what the others cost.
  const price =
    rules.result(finished.state).winner === seat || cost[seat] === 0
      ? ''
      : ` (the rest cost ${percent(cost[seat]!)} of a win)`;
  return `${name(seat)} got ${right(seat)} choices right${price}, and ${lucky === undefined ? 'the luck was even' : lucky === seat ? 'was lucky' : 'was unlucky'}.`;
}
