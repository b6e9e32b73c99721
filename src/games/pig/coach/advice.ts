// The review's words: why a choice was wrong, and what to do next time.
import { counted } from '../../../core/words.js';
import { type Position, standingWins } from '../rules.js';
import type { Choice } from './review.js';

/** Five rolls in six add points, and those add 4 on average. */
const averageGain = (5 / 6) * 4;
const averageLoss = (turnTotal: number) => turnTotal / 6;

/** What was at risk, for what gain. Where that sum misleads, it says what outweighs it. */
export function reason({ position, best, standAt }: Choice): string {
  const { score, opponentScore, turnTotal, goal } = position;
  if (standingWins(position)) {
    return `Standing would have won the game. Rolling risked that win, 1 time in 6, for nothing.`;
  }
  const loss = averageLoss(turnTotal);
  const sum = `A roll loses the ${turnTotal} in hand 1 time in 6, and adds about 4 the other 5 times: on average it costs ${loss.toFixed(1)} and gains ${averageGain.toFixed(1)}.`;
  const needs = `${goal - score - turnTotal} more to win, against the opponent's ${goal - opponentScore}`;
  if (best === 'stand')
    return loss > averageGain ? sum : `${sum} But with ${needs}, safety was worth more.`;
  const until =
    score + standAt >= goal ? 'Roll on to the goal here.' : `Roll on to ${standAt} here.`;
  return loss < averageGain
    ? `${sum} ${until}`
    : `${sum} But with ${needs}, keeping the die was worth more. ${until}`;
}

function situationOf(position: Position): string {
  const { score, opponentScore, goal } = position;
  if (standingWins(position)) return 'with a win in hand';
  if (Math.max(score, opponentScore) >= goal - 29) return 'near the end';
  if (Math.abs(score - opponentScore) < 10) return 'when the game is level';
  return score < opponentScore ? 'when behind' : 'when ahead';
}

const habitOf = ({ move, position }: Choice) =>
  `${move === 'stand' ? 'stand too early' : 'roll too long'} ${situationOf(position)}`;

const total = (choices: readonly Choice[], of: (choice: Choice) => number) =>
  choices.reduce((sum, choice) => sum + of(choice), 0);

/** One piece of advice, about the habit that cost the most. */
export function advice(choices: readonly Choice[]): string {
  const errors = choices.filter(({ cost }) => cost > 0);
  const [worst] = [...new Set(errors.map(habitOf))]
    .map((habit) => errors.filter((choice) => habitOf(choice) === habit))
    .sort((a, b) => total(b, ({ cost }) => cost) - total(a, ({ cost }) => cost));
  if (!worst?.[0]) {
    return choices.length > 0
      ? 'change nothing. Every choice was the best one.'
      : 'play on. There has been no choice to make.';
  }
  const mean = (of: (choice: Choice) => number) => Math.round(total(worst, of) / worst.length);
  const held = mean(({ position }) => position.turnTotal);
  const { move, position } = worst[0];
  const habit = `you ${habitOf(worst[0])} (${counted(worst.length, 'time')}, holding about ${held}).`;
  if (standingWins(position)) return `${habit} Stand as soon as it wins.`;
  if (move === 'roll') {
    return `${habit} Stand by ${Math.min(...worst.map(({ position }) => position.turnTotal))} there, and keep what you have.`;
  }
  return worst.every(({ position: { score, goal }, standAt }) => score + standAt >= goal)
    ? `${habit} So near the end, keep rolling until you can win: the next turn may never come.`
    : `${habit} Keep rolling until you hold about ${mean(({ standAt }) => standAt)} there.`;
}
