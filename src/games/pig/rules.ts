import { type Face, leaderOf, type Rules, type Seat } from '../../engine/index.js';

export type PigMove = 'roll' | 'stand';

/** What a throw adds to the hand. A wipeout is a bust that takes the banked points too. */
export type Outcome = number | 'bust' | 'wipeout';

/** Gives the rule for two dice. A double other than two 1s counts `timesForDouble` times. */
const twoDice =
  (twoOnes: Outcome, timesForDouble: number) =>
  ([first = 0, second = 0]: readonly number[]): Outcome => {
    if (first === 1 || second === 1) return first === second ? twoOnes : 'bust';
    return (first + second) * (first === second ? timesForDouble : 1);
  };

/** The variants differ only in how many dice they throw, and in what each throw does. */
export const variants = {
  'one-die': {
    dice: 1,
    outcome: ([face = 0]: readonly number[]): Outcome => (face === 1 ? 'bust' : face),
  },
  'two-dice': { dice: 2, outcome: twoDice('wipeout', 1) },
  big: { dice: 2, outcome: twoDice(25, 2) },
};

export type Variant = keyof typeof variants;

export interface PigSettings {
  readonly goal: number;
  readonly variant: Variant;
}

export interface Turn {
  readonly seat: Seat;
  readonly rolls: readonly (readonly Face[])[];
  /** The points in hand. After a bust, the points that were lost. */
  readonly total: number;
  readonly end?: 'bust' | 'stand';
  /** After a wipeout, the banked points that went too. */
  readonly wipedOut?: number;
}

export interface PigState extends PigSettings {
  readonly scores: readonly number[];
  readonly turn: Turn;
}

export interface Pig {
  readonly settings: PigSettings;
  readonly state: PigState;
  readonly move: PigMove;
  /** The mover's turn, as the step left it. */
  readonly event: Turn;
}

/** The banked points and the hand, as the player to move sees them. */
export interface PositionPoints {
  readonly score: number;
  readonly opponentScore: number;
  readonly turnTotal: number;
}

/** All that a strategy may know. */
export interface Position extends PositionPoints, PigSettings {
  /** How many rolls this turn has had. */
  readonly rolls: number;
}

/** The other player with the most banked points. */
export function opponentOf(scores: readonly number[], seat: Seat): Seat {
  const others = scores.with(seat, -1);
  return others.indexOf(Math.max(...others));
}

export const positionOf = ({ goal, variant, scores, turn }: PigState): Position => ({
  score: scores[turn.seat]!,
  opponentScore: scores[opponentOf(scores, turn.seat)]!,
  turnTotal: turn.total,
  goal,
  rolls: turn.rolls.length,
  variant,
});

export const standingWins = ({
  score,
  turnTotal,
  goal,
}: PositionPoints & { goal: number }): boolean => score + turnTotal >= goal;

const isWon = ({ scores, goal }: PigState): boolean => scores.some((score) => score >= goal);

const freshTurn = (seat: Seat): Turn => ({ seat, rolls: [], total: 0 });

function passDie(state: PigState, event: Turn, banked: number) {
  const { seat } = event;
  const scores = state.scores.with(seat, state.scores[seat]! + banked);
  return { state: { ...state, scores, turn: freshTurn((seat + 1) % scores.length) }, event };
}

export const rules: Rules<Pig> = {
  start: ({ goal, variant }, seats, first, scores = Array<number>(seats).fill(0)) => ({
    goal,
    variant,
    scores,
    turn: freshTurn(first),
  }),

  turn: (state) => (isWon(state) ? null : state.turn.seat),

  refusal: ({ turn }, move) =>
    move === 'stand' && turn.total === 0 ? 'You cannot stand yet: roll first.' : undefined,

  dice: ({ variant }, move) => (move === 'roll' ? variants[variant].dice : 0),

  apply(state, { seat, move, faces }) {
    const { variant, scores } = state;
    const { total, rolls: earlier } = state.turn;
    if (move === 'stand')
      return passDie(state, { seat, rolls: earlier, total, end: 'stand' }, total);
    const rolls = [...earlier, faces];
    const outcome = variants[variant].outcome(faces);
    if (outcome === 'bust') return passDie(state, { seat, rolls, total, end: 'bust' }, 0);
    const wipedOut = scores[seat]!;
    if (outcome === 'wipeout')
      return passDie(state, { seat, rolls, total, end: 'bust', wipedOut }, -wipedOut);
    const turn = { seat, rolls, total: total + outcome };
    return { state: { ...state, turn }, event: turn };
  },

  result: (state) => ({
    scores: state.scores,
    winner: isWon(state) ? leaderOf(state.scores) : null,
  }),
};
