import { type Face, leaderOf, type Rules, type Seat } from '../../engine/index.js';

export type Pair<T> = readonly [T, T];

export interface HouseRules {
  readonly doubleFive: 'reset' | 'blank';
  readonly stopOnPenalty: boolean;
}

export type StopReason = 'target' | 'below zero' | 'penalty';

export interface Throw {
  readonly faces: Pair<Face>;
  readonly points: number;
  /** The player's total after this throw. */
  readonly total: number;
}

/** One player's throws, in order. */
export type Card = readonly Throw[];

export interface DoublesState {
  readonly houseRules: HouseRules;
  readonly cards: Pair<Card>;
  readonly tiebreaker: Pair<Card> | null;
}

export interface ThrowEvent extends Throw {
  readonly seat: Seat;
  readonly round: number;
  readonly inTiebreaker: boolean;
  readonly stop: StopReason | undefined;
  /** Both totals, if this throw ended the round. */
  readonly roundTotals: Pair<number> | undefined;
}

export interface Doubles {
  readonly settings: HouseRules;
  readonly state: DoublesState;
  readonly move: 'roll';
  readonly event: ThrowEvent;
}

export const bySeat = <T>(make: (seat: 0 | 1) => T): Pair<T> => [make(0), make(1)];

export const rounds = 5;
export const tiebreakRounds = 2;
export const stoppingTotal = 300;
export const doublePoints = { 1: 75, 2: -50, 3: 100, 4: -75, 6: 300 } as const;

export function scoreThrow(faces: Pair<Face>, before: number, houseRules: HouseRules): Throw {
  const [first, second] = faces;
  let points: number;
  if (first !== second) points = first + second;
  else if (first !== 5) points = doublePoints[first];
  // A plain minus sign would turn a total of 0 into -0.
  else points = houseRules.doubleFive === 'reset' ? 0 - before : 0;
  return { faces, points, total: before + points };
}

/** Why a throw in the five rounds stops its player, if it does. */
export function stopAfter(last: Throw | undefined, houseRules: HouseRules): StopReason | undefined {
  if (!last) return undefined;
  if (last.total >= stoppingTotal) return 'target';
  if (last.total < 0) return 'below zero';
  return houseRules.stopOnPenalty && last.points < 0 ? 'penalty' : undefined;
}

export const totalOf = (card: Card): number => card.at(-1)?.total ?? 0;
export const totals = (cards: Pair<Card>): Pair<number> => bySeat((seat) => totalOf(cards[seat]));

/** The cards that are being filled in now. */
export const cardsInPlay = (state: DoublesState): Pair<Card> => state.tiebreaker ?? state.cards;

export function throwsLeft({ cards, tiebreaker, houseRules }: DoublesState, seat: Seat): number {
  if (tiebreaker) return tiebreakRounds - tiebreaker[seat]!.length;
  return stopAfter(cards[seat]!.at(-1), houseRules) ? 0 : rounds - cards[seat]!.length;
}

/** Whoever has more throws left is next, so a player who has stopped is passed over. */
function turn(state: DoublesState): Seat | null {
  const [first, second] = bySeat((seat) => throwsLeft(state, seat));
  if (first === 0 && second === 0) return null;
  return first >= second ? 0 : 1;
}

export const rules: Rules<Doubles> = {
  start: (houseRules) => ({ houseRules, cards: [[], []], tiebreaker: null }),

  turn,

  dice: () => 2,

  apply(before, { seat, faces }) {
    const { houseRules, tiebreaker } = before;
    const old = cardsInPlay(before);
    const thrown = scoreThrow(faces as Pair<Face>, totalOf(old[seat]!), houseRules);
    const cards = bySeat((each) => (each === seat ? [...old[each], thrown] : old[each]));
    const next = tiebreaker ? { ...before, tiebreaker: cards } : { ...before, cards };
    // A round ends with player 2's throw, or with player 1's if player 2 has no throws left.
    const endsRound = seat === 1 || throwsLeft(next, 1) === 0;
    const isLevel = !tiebreaker && turn(next) === null && leaderOf(totals(cards)) === null;
    return {
      state: isLevel ? { ...next, tiebreaker: [[], []] } : next,
      event: {
        ...thrown,
        seat,
        round: cards[seat]!.length,
        inTiebreaker: tiebreaker !== null,
        stop: tiebreaker ? undefined : stopAfter(thrown, houseRules),
        roundTotals: endsRound ? totals(cards) : undefined,
      },
    };
  },

  result: (state) => ({
    scores: totals(state.cards),
    tiebreak: state.tiebreaker ? totals(state.tiebreaker) : undefined,
    winner: turn(state) === null ? leaderOf(totals(cardsInPlay(state))) : null,
  }),
};
