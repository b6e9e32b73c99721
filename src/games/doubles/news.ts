import type { News } from '../../core/game.js';
import { other, type Pair, type Player, type Seat } from '../../core/players.js';
import { points, signed } from '../../core/words.js';
import { ink } from '../../render/look.js';
import {
  type DoublesState,
  type HouseRules,
  type Stop,
  stopAfter,
  target,
  type Throw,
  throwsLeft,
  tiebreakRounds,
  totals,
} from './rules.js';

const stopReasons: Record<Stop, string> = {
  target: `the total is ${target} or more`,
  'below zero': 'the total is below 0',
  penalty: 'that throw was a penalty',
};

export function momentOf({ faces, points }: Throw): News['moment'] {
  if (faces[0] !== faces[1]) return undefined;
  return points > 0 ? 'good' : 'bad';
}

function describeThrow(
  name: string,
  { faces, points: worth, total }: Throw,
  house: HouseRules,
): string {
  const throws = `${name} throws ${faces[0]} and ${faces[1]}`;
  if (faces[0] !== faces[1]) return `${throws} for ${points(worth)}, and has ${total}.`;
  if (faces[0] === 5) {
    if (house.doubleFive === 'blank')
      return `Blank! ${throws}, scores nothing, and still has ${total}.`;
    return `Reset! ${throws}, and the total ${worth === 0 ? 'stays at' : `goes from ${-worth} to`} 0.`;
  }
  if (worth < 0) return `Penalty! ${throws}, loses ${points(-worth)}, and has ${total}.`;
  return `${faces[0] === 6 ? 'Lucky!' : 'Bonus!'} ${throws} for ${points(worth)}, and has ${total}.`;
}

/** The last throw, and the cards that it was written on. */
export function lastThrow(state: DoublesState, seat: Seat) {
  const inTiebreaker = Boolean(state.tiebreaker?.[seat].length);
  const cards = (inTiebreaker && state.tiebreaker) || state.cards;
  return { inTiebreaker, cards, thrown: cards[seat].at(-1) };
}

export function news(state: DoublesState, players: Pair<Player>): News | undefined {
  const seat = state.lastSeat;
  if (seat === null) return undefined;
  const { inTiebreaker, cards, thrown } = lastThrow(state, seat);
  if (!thrown) return undefined;
  const { name } = players[seat];
  const round = `${inTiebreaker ? 'tiebreaker round' : 'round'} ${cards[seat].length}`;
  const sentences = [describeThrow(name, thrown, state.house)];

  const stop = inTiebreaker ? undefined : stopAfter(thrown, state.house);
  if (stop) sentences.push(`${name} stops, because ${stopReasons[stop]}.`);

  const startsTiebreaker = state.tiebreaker !== null && !inTiebreaker;
  if (seat === 1 || startsTiebreaker || throwsLeft(state, other(seat)) === 0) {
    const [first, second] = totals(cards);
    sentences.push(
      `After ${round}: ${players[0].name} has ${first}, ${players[1].name} has ${second}.`,
    );
  }
  if (startsTiebreaker)
    sentences.push(`Level! A tiebreaker of ${tiebreakRounds} rounds follows, from 0 each.`);

  const moment = momentOf(thrown);
  const worth = ink[moment ?? 'none'](signed(thrown.points));
  const lucky = moment && thrown.faces[0] === 6 ? ' Lucky!' : '';
  const turnLine = `${round}, threw ${thrown.faces.join(' ')}: ${worth} = ${thrown.total}${lucky}`;
  return { seat, sentences, moment, turnLine: stop ? `${turnLine} (stops)` : turnLine };
}
