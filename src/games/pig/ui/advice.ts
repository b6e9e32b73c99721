// The habit that cost the most, and what to do about it.
import { counted, sum } from '../../../engine/index.js';
import type { Choice } from '../coach/review.js';
import { nextStand, type Solution } from '../coach/solver.js';
import { type Position, standingWins } from '../rules.js';
import { isEndRace } from '../strategies.js';
import { rollOn } from './reasons.js';

/** Less than one percentage point in a game is no habit to speak of. */
const nearlyPerfect = 0.01;

function situationOf(position: Position): string {
  const { score, opponentScore } = position;
  if (standingWins(position)) return 'with a win in hand';
  if (isEndRace(position)) return 'near the end';
  if (Math.abs(score - opponentScore) < 10) return 'when the game is level';
  return score < opponentScore ? 'when behind' : 'when ahead';
}

export const costOf = (choices: readonly Choice[]): number => sum(choices.map(({ cost }) => cost));

export const errorsAmong = (choices: readonly Choice[]): Choice[] =>
  choices.filter(({ cost }) => cost > 0).sort((a, b) => b.cost - a.cost);

/** Sorts choices into kinds, and gives the kind that cost the most. */
function costliest(choices: readonly Choice[], kindOf: (choice: Choice) => string): Choice[] {
  const kinds = [...new Set(choices.map(kindOf))];
  const groups = kinds.map((kind) => choices.filter((choice) => kindOf(choice) === kind));
  return groups.sort((a, b) => costOf(b) - costOf(a))[0] ?? [];
}

/** The right hand to stand on depends on the scores, so a number comes only with its position. */
function remedy({ position, move }: Choice, odds: Solution): string {
  if (standingWins(position)) return 'Stand as soon as that wins.';
  const at = `At ${position.score} against ${position.opponentScore}`;
  if (move === 'stand')
    return `${at} with ${position.turnTotal} in hand, ${rollOn(position, odds)}.`;
  return `${at}, stand on ${nextStand(odds, { ...position, turnTotal: 0 })}.`;
}

/** One piece of advice about the choices of this many games. */
export function advice(choices: readonly Choice[], odds: Solution, games = 1): string {
  if (choices.length === 0) return 'Play on. There has been no choice to make.';
  const errors = errorsAmong(choices);
  if (errors.length === 0) return 'Change nothing. Every choice was the best one.';
  if (costOf(errors) < nearlyPerfect * games) return 'Change nothing. That was nearly perfect.';
  const habit = costliest(errors, ({ move }) => move);
  const situation = costliest(habit, ({ position }) => situationOf(position));
  // A habit belongs to one situation only if most of its cost and its cases lie there.
  const isLocal =
    3 * costOf(situation) >= 2 * costOf(habit) && 2 * situation.length >= habit.length;
  const cases = isLocal ? situation : habit;
  const worst = cases[0]!;
  const fault = `${worst.move === 'stand' ? 'stand too early' : 'roll too long'}${isLocal ? ` ${situationOf(worst.position)}` : ''}`;
  return `You ${fault} (${counted(cases.length, 'time')}). ${remedy(worst, odds)}`;
}
