import type { Face } from '../../core/dice.js';
import type { Rules } from '../../core/game.js';
import { leader, other, type Pair, type Seat, withSeat } from '../../core/players.js';

export interface PigSettings {
  readonly goal: number;
}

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
  readonly scores: Pair<number>;
  readonly turn: Turn;
  /** Each player's last finished turn. */
  readonly lastTurns: Pair<Turn | undefined>;
}

/** All that a strategy may know. */
export interface Position {
  readonly score: number;
  readonly opponentScore: number;
  readonly turnTotal: number;
  readonly goal: number;
}

export const positionOf = ({ goal, scores, turn }: PigState): Position => ({
  score: scores[turn.seat],
  opponentScore: scores[other(turn.seat)],
  turnTotal: turn.total,
  goal,
});

export const standingWins = ({ score, turnTotal, goal }: Position): boolean =>
  score + turnTotal >= goal;

const isWon = ({ scores, goal }: PigState): boolean => scores[0] >= goal || scores[1] >= goal;

const passDie = (state: PigState, ended: Turn, banked: number): PigState => ({
  goal: state.goal,
  scores: withSeat(state.scores, ended.seat, state.scores[ended.seat] + banked),
  turn: { seat: other(ended.seat), rolls: [], total: 0 },
  lastTurns: withSeat(state.lastTurns, ended.seat, ended),
});

export const rules: Rules<PigSettings, PigState> = {
  start: ({ goal }) => ({
    goal,
    scores: [0, 0],
    turn: { seat: 0, rolls: [], total: 0 },
    lastTurns: [undefined, undefined],
  }),

  turn: (state) => (isWon(state) ? null : state.turn.seat),

  refusal: ({ turn }, move) =>
    move === 'stand' && turn.total === 0 ? 'You cannot stand yet: roll first.' : undefined,

  apply(state, move, [face]) {
    const { seat, total } = state.turn;
    if (move === 'stand' || !face) return passDie(state, { ...state.turn, end: 'stand' }, total);
    const rolls = [...state.turn.rolls, face];
    if (face === 1) return passDie(state, { seat, rolls, total, end: 'bust' }, 0);
    return { ...state, turn: { seat, rolls, total: total + face } };
  },

  standing: (state) => ({
    scores: state.scores,
    tiebreak: null,
    winner: isWon(state) ? leader(state.scores) : null,
  }),
};
