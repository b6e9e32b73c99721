// The habit that cost the most, and what to do about it.
import { sum } from '../../../common/index.js';
import type { GradedChoice } from '../coach/review.js';
import type { Solution } from '../coach/solver.js';
import { type Position, standingWins } from '../rules.js';
import { describeBestPlay } from './reasons.js';

/** Giving away less than one win in a hundred games is no habit to speak of. */
const negligibleCost = 0.01;

function situationOf(position: Position): string {
  const { score, opponentScore, goal } = position;
  if (standingWins(position)) return 'with a win in hand';
  if (Math.max(score, opponentScore) > Math.max(0.7 * goal, goal - 30)) return 'near the end';
  if (Math.abs(score - opponentScore) < 10) return 'in a level game';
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

/** The right hand to stand on depends on the scores, so a number comes only with them. */
function adviceFor({ position }: GradedChoice, odds: Solution): string {
  if (standingWins(position)) return 'Stand as soon as that wins.';
  return `With ${position.score} banked and your opponent on ${position.opponentScore}, ${describeBestPlay(position, odds)}.`;
}

export interface Advice {
  /** These words follow the player's name. */
  readonly habit: string;
  readonly remedy?: string;
}

/** Gives advice on the mistakes that were made in this many games. */
export function advice(mistakes: readonly GradedChoice[], odds: Solution, games = 1): Advice {
  const isMinor = costOf(mistakes) < negligibleCost * games;
  // Passing up a win is worth a word however little it cost.
  const errors = isMinor ? mistakes.filter(({ position }) => standingWins(position)) : mistakes;
  if (errors.length === 0) return { habit: 'made only small slips.' };
  const habit = costliest(errors, ({ move }) => move);
  const situation = costliest(habit, ({ position }) => situationOf(position));
  // A habit is tied to one situation, such as being behind, only if most of its cost and most of
  // its cases lie there.
  const isLocal =
    3 * costOf(situation) >= 2 * costOf(habit) && 2 * situation.length >= habit.length;
  const cases = isLocal ? situation : habit;
  const worst = cases.reduce((worst, each) => (each.cost > worst.cost ? each : worst));
  const fault = worst.move === 'stand' ? 'stood too early' : 'rolled too long';
  const where = isLocal ? ` ${situationOf(worst.position)}` : '';
  const often = cases.length > 1 ? `, ${cases.length} times` : ', once';
  return { habit: `${fault}${where}${often}.`, remedy: adviceFor(worst, odds) };
}
