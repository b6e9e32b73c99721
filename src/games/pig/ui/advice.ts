// The habit that cost the most, and what to do about it.
import { halfOf, sum } from '../../../common/index.js';
import type { GradedChoice } from '../coach/review.js';
import { type PigMove, type Position, standingWins } from '../rules.js';

/** Giving away less than one win in a hundred games is no habit to speak of. */
const negligibleCost = 0.01;

function situationOf(position: Position): string {
  const { score, opponentScore, goal } = position;
  if (standingWins(position)) return 'with a win in hand';
  if (Math.max(score, opponentScore) > Math.max(0.7 * goal, goal - 30)) return 'near the end';
  if (Math.abs(score - opponentScore) < 10) return 'in a close game';
  return score < opponentScore ? 'when behind' : 'when ahead';
}

const costOf = (choices: readonly GradedChoice[]): number => sum(choices.map(({ cost }) => cost));

/** Sorts choices into kinds, and gives the kind that cost the most. */
function costliest(
  choices: readonly GradedChoice[],
  kindOf: (choice: GradedChoice) => string,
): GradedChoice[] {
  const kinds = [...new Set(choices.map(kindOf))];
  const groups = kinds.map((kind) => choices.filter((choice) => kindOf(choice) === kind));
  return groups.sort((a, b) => costOf(b) - costOf(a))[0] ?? [];
}

/** A kind of mistake that somebody keeps making. */
interface Habit {
  /** The move that they made, when the other was better. */
  readonly move: PigMove;
  /** Words such as "when behind", if the habit is tied to one situation. */
  readonly situation?: string;
  readonly cases: readonly GradedChoice[];
}

/** Finds the costliest habit in the mistakes of this many games, unless they hardly matter. */
function worstHabitIn(mistakes: readonly GradedChoice[], games: number): Habit | undefined {
  const isMinor = costOf(mistakes) < negligibleCost * games;
  // Passing up a win is worth a word however little it cost.
  const errors = isMinor ? mistakes.filter(({ position }) => standingWins(position)) : mistakes;
  if (errors.length === 0) return undefined;
  const ofOneMove = costliest(errors, ({ move }) => move);
  const inOneSituation = costliest(ofOneMove, ({ position }) => situationOf(position));
  const { move, position } = inOneSituation[0]!;
  // A habit is tied to one situation only if most of its cost and most of its cases lie there.
  const isTied =
    3 * costOf(inOneSituation) >= 2 * costOf(ofOneMove) &&
    2 * inOneSituation.length >= ofOneMove.length;
  return isTied
    ? { move, situation: situationOf(position), cases: inOneSituation }
    : { move, cases: ofOneMove };
}

const faultOf = ({ move, situation }: Habit) =>
  `${move === 'stand' ? 'stood too early' : 'rolled too long'}${situation ? ` ${situation}` : ''}`;

/** Describes the worst habit in one game, in words that follow the player's name. */
export function describeHabit(mistakes: readonly GradedChoice[]): string {
  const habit = worstHabitIn(mistakes, 1);
  if (!habit) return 'made only small slips.';
  return `${faultOf(habit)}, ${habit.cases.length > 1 ? `${habit.cases.length} times` : 'once'}.`;
}

function remedyFor({ move, situation, cases }: Habit): string {
  if (cases.every(({ position }) => standingWins(position))) return 'Stand as soon as that wins.';
  const hands = cases.map(({ position }) => position.turnTotal).sort((a, b) => a - b);
  const usualHand = hands[halfOf(hands.length)]!;
  // About 20 is right in most positions, so that is learnt first, and the scores only later.
  if (move === 'stand' && usualHand < 17) return 'Try to reach 20 in hand.';
  if (move === 'roll' && usualHand > 23) return 'Try standing at about 20.';
  if (situation) return `Risk a little ${move === 'stand' ? 'more' : 'less'} then.`;
  return move === 'stand'
    ? 'Risk more when behind, or near the end.'
    : 'Risk less when you are ahead.';
}

/** Gives one piece of advice, from the mistakes of somebody's latest games. */
export function adviceOn(mistakes: readonly GradedChoice[], games: number): string {
  const habit = worstHabitIn(mistakes, games);
  if (!habit) return 'Lately you have made no mistake that matters. Keep it up!';
  return `Lately you have ${faultOf(habit)}. ${remedyFor(habit)}`;
}
