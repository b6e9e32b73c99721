// The review's words: why a choice was wrong, and what to do next time.
import { counted, sum } from '../../../engine/index.js';
import type { Choice } from '../coach/review.js';
import { type Position, standingWins } from '../rules.js';
import { isEndRace } from '../strategies.js';

/** Five rolls in six add points, and those add 4 on average. */
const averageGain = (5 / 6) * 4;
const averageLoss = (turnTotal: number) => turnTotal / 6;

const playsForTheWin = ({ position, standAt }: Choice) => position.score + standAt >= position.goal;

/** What was at risk, for what gain. Where that sum misleads, it says what outweighs it. */
export function reason(choice: Choice): string {
  const { position, best, standAt } = choice;
  const { score, opponentScore, turnTotal, goal } = position;
  if (standingWins(position)) {
    return `Standing would have won the game. Rolling risked that win, 1 time in 6, for nothing.`;
  }
  const loss = averageLoss(turnTotal);
  const odds = `A roll loses the ${turnTotal} in hand 1 time in 6, and adds about 4 the other 5 times: on average it costs ${loss.toFixed(1)} and gains ${averageGain.toFixed(1)}.`;
  const needs = `${goal - score - turnTotal} more to win, against the opponent's ${goal - opponentScore}`;
  if (best === 'stand')
    return loss > averageGain ? odds : `${odds} But with ${needs}, safety was worth more.`;
  const until = playsForTheWin(choice)
    ? 'Roll on to the goal here.'
    : `Roll on to ${standAt} here.`;
  return loss < averageGain
    ? `${odds} ${until}`
    : `${odds} But with ${needs}, keeping the die was worth more. ${until}`;
}

function situationOf(position: Position): string {
  const { score, opponentScore } = position;
  if (standingWins(position)) return 'with a win in hand';
  if (isEndRace(position)) return 'near the end';
  if (Math.abs(score - opponentScore) < 10) return 'when the game is level';
  return score < opponentScore ? 'when behind' : 'when ahead';
}

const costOf = (choices: readonly Choice[]) => sum(choices.map(({ cost }) => cost));
const mean = (choices: readonly Choice[], of: (choice: Choice) => number) =>
  Math.round(sum(choices.map(of)) / choices.length);

/** Sorts choices into kinds, and gives the kind that cost the most. */
function costliest(choices: readonly Choice[], kindOf: (choice: Choice) => string): Choice[] {
  const kinds = [...new Set(choices.map(kindOf))];
  const groups = kinds.map((kind) => choices.filter((choice) => kindOf(choice) === kind));
  return groups.sort((a, b) => costOf(b) - costOf(a))[0] ?? [];
}

function remedy(errors: readonly Choice[], tooEarly: boolean): string {
  const forTheWin = errors.filter(playsForTheWin);
  const usual = errors.filter((choice) => !playsForTheWin(choice));
  if (usual.length === 0) {
    return tooEarly
      ? 'Keep rolling until you can win: the next turn may never come.'
      : 'Stand as soon as that wins.';
  }
  const target = `you hold about ${mean(usual, ({ standAt }) => standAt)}`;
  if (!tooEarly)
    return `Stand once ${target}${forTheWin.length > 0 ? ', or as soon as that wins' : ''}.`;
  return `Keep rolling until ${target}${forTheWin.length > 0 ? ', and near the end until you can win' : ''}.`;
}

/** One piece of advice, about the habit that cost the most. */
export function advice(choices: readonly Choice[]): string {
  if (choices.length === 0) return 'play on. There has been no choice to make.';
  const habit = costliest(
    choices.filter(({ cost }) => cost > 0),
    ({ move }) => move,
  );
  const situation = costliest(habit, ({ position }) => situationOf(position));
  if (!situation[0]) return 'change nothing. Every choice was the best one.';
  // A habit belongs to one situation only if most of its cost and its cases lie there.
  const isLocal =
    3 * costOf(situation) >= 2 * costOf(habit) && 2 * situation.length >= habit.length;
  const errors = isLocal ? situation : habit;
  const tooEarly = situation[0].move === 'stand';
  const fault = `${tooEarly ? 'stand too early' : 'roll too long'}${isLocal ? ` ${situationOf(situation[0].position)}` : ''}`;
  const held = mean(errors, ({ position }) => position.turnTotal);
  return `you ${fault} (${counted(errors.length, 'time')}, holding about ${held}). ${remedy(errors, tooEarly)}`;
}
