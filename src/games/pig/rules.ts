import { type Face, leader, type Rules, type Seat } from '../../engine/index.js';

export type PigMove = 'roll' | 'stand';

export interface Turn {
  readonly seat: Seat;
  readonly rolls: readonly Face[];
  /** The points in hand. After a bust, the points that were lost. */
  readonly total: number;
  readonly end?: 'bust' | 'stand';
}

export interface PigState {
  readonly goal: number;
  readonly scores: readonly number[];
  readonly turn: Turn;
}

export interface Pig {
  readonly settings: { readonly goal: number };
  readonly state: PigState;
  readonly move: PigMove;
  /** The mover's turn, as the step left it. */
  readonly event: Turn;
}

/** All that a strategy may know. */
export interface Position {
  readonly score: number;
  readonly opponentScore: number;
  readonly turnTotal: number;
  readonly goal: number;
}

/** The other player with the most banked points. */
export function opponentOf(scores: readonly number[], seat: Seat): Seat {
  const others = scores.with(seat, -1);
  return others.indexOf(Math.max(...others));
}

export const positionOf = ({ goal, scores, turn }: PigState): Position => ({
  score: scores[turn.seat]!,
  opponentScore: scores[opponentOf(scores, turn.seat)]!,
  turnTotal: turn.total,
  goal,
});

export const standingWins = ({ score, turnTotal, goal }: Position): boolean =>
  score + turnTotal >= goal;

const isWon = ({ scores, goal }: PigState): boolean => scores.some((score) => score >= goal);

const freshTurn = (seat: Seat): Turn => ({ seat, rolls: [], total: 0 });

function passDie({ goal, scores }: PigState, event: Turn, banked: number) {
  const { seat } = event;
  const turn = freshTurn((seat + 1) % scores.length);
  return { state: { goal, scores: scores.with(seat, scores[seat]! + banked), turn }, event };
}

export const rules: Rules<Pig> = {
  start: ({ goal }, seats, first) => ({
    goal,
    scores: Array<number>(seats).fill(0),
    turn: freshTurn(first),
  }),

  turn: (state) => (isWon(state) ? null : state.turn.seat),

  refusal: ({ turn }, move) =>
    move === 'stand' && turn.total === 0 ? 'You cannot stand yet: roll first.' : undefined,

  dice: (_state, move) => (move === 'roll' ? 1 : 0),

  apply(state, { seat, faces: [face] }) {
    const { total } = state.turn;
    if (!face) return passDie(state, { ...state.turn, end: 'stand' }, total);
    const rolls = [...state.turn.rolls, face];
    if (face === 1) return passDie(state, { seat, rolls, total, end: 'bust' }, 0);
    const turn = { seat, rolls, total: total + face };
    return { state: { ...state, turn }, event: turn };
  },

  result: (state) => ({ scores: state.scores, winner: isWon(state) ? leader(state.scores) : null }),
};
