import type { Face } from '../../core/dice.js';
import type { Rules } from '../../core/game.js';
import { bySeat, leader, type Pair, type Seat, withSeat } from '../../core/players.js';

export interface HouseRules {
  readonly doubleFive: 'reset' | 'blank';
  readonly stopOnPenalty: boolean;
}

export type Stop = 'target' | 'below zero' | 'penalty';

export interface Throw {
  readonly faces: Pair<Face>;
  readonly points: number;
  /** The player's total after this throw. */
  readonly total: number;
}

export type Card = readonly Throw[];

export interface DoublesState {
  readonly house: HouseRules;
  readonly cards: Pair<Card>;
  readonly tiebreaker: Pair<Card> | null;
  readonly lastSeat: Seat | null;
}

export const rounds = 5;
export const tiebreakRounds = 2;
export const target = 300;
export const doublePoints = { 1: 75, 2: -50, 3: 100, 4: -75, 6: 300 } as const;

export function score(faces: Pair<Face>, before: number, house: HouseRules): Throw {
  const [first, second] = faces;
  let points: number;
  if (first !== second) points = first + second;
  else if (first !== 5) points = doublePoints[first];
  else points = house.doubleFive === 'reset' ? 0 - before : 0;
  return { faces, points, total: before + points };
}

/** Why a throw in the five rounds stops its player, if it does. */
export function stopAfter(last: Throw | undefined, house: HouseRules): Stop | undefined {
  if (!last) return undefined;
  if (last.total >= target) return 'target';
  if (last.total < 0) return 'below zero';
  return house.stopOnPenalty && last.points < 0 ? 'penalty' : undefined;
}

export const totalOf = (card: Card): number => card.at(-1)?.total ?? 0;
export const totals = (cards: Pair<Card>): Pair<number> => bySeat((seat) => totalOf(cards[seat]));

/** The cards that are being filled in now. */
export const cardsInPlay = (state: DoublesState): Pair<Card> => state.tiebreaker ?? state.cards;

export function throwsLeft({ cards, tiebreaker, house }: DoublesState, seat: Seat): number {
  if (tiebreaker) return tiebreakRounds - tiebreaker[seat].length;
  return stopAfter(cards[seat].at(-1), house) ? 0 : rounds - cards[seat].length;
}

function turn(state: DoublesState): Seat | null {
  const [first, second] = bySeat((seat) => throwsLeft(state, seat));
  if (first === 0 && second === 0) return null;
  return first >= second ? 0 : 1;
}

export const rules: Rules<HouseRules, DoublesState> = {
  start: (house) => ({ house, cards: [[], []], tiebreaker: null, lastSeat: null }),

  turn,

  apply(state, _move, faces) {
    const seat = turn(state) ?? 0;
    const card = cardsInPlay(state)[seat];
    const thrown = score(faces as Pair<Face>, totalOf(card), state.house);
    const cards = withSeat(cardsInPlay(state), seat, [...card, thrown]);
    if (state.tiebreaker) return { ...state, tiebreaker: cards, lastSeat: seat };
    const next = { ...state, cards, lastSeat: seat };
    const isLevel = turn(next) === null && leader(totals(cards)) === null;
    return isLevel ? { ...next, tiebreaker: [[], []] } : next;
  },

  standing: (state) => ({
    scores: totals(state.cards),
    tiebreak: state.tiebreaker && totals(state.tiebreaker),
    winner: turn(state) === null ? leader(totals(cardsInPlay(state))) : null,
  }),
};
