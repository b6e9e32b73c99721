// Why a move is best. Each sentence is given only where all that it says is true.
import { percent } from '../../../engine/index.js';
import { nextStand, type Solution } from '../coach/solver.js';
import { averageRoll, chanceToGather, throwsOf } from '../coach/throws.js';
import { type Position, standingWins } from '../rules.js';

/** Where perfect play goes from a position in which it rolls. */
export function rollOn(position: Position, odds: Solution): string {
  const turnTotal = nextStand(odds, position);
  return standingWins({ ...position, turnTotal })
    ? 'roll on until you can win'
    : `roll on to ${turnTotal}`;
}

export function reason(position: Position, odds: Solution): string {
  const { score, opponentScore, turnTotal, goal, variant } = position;
  if (standingWins(position)) return 'Standing wins the game at once.';
  const throws = throwsOf(variant);
  const { gain, lose } = averageRoll(throws);
  const loss = lose * turnTotal + throws.wipeout * score;
  const average = `On average a roll gains ${gain.toFixed(1)} points and loses ${loss.toFixed(1)}`;
  const lead = score + turnTotal - opponentScore;
  const toWin = goal - score - turnTotal;
  const { best, stand } = odds(position);
  /** The gap is named as the cause only if the other move would be best without it. */
  const isForTheGap = () =>
    odds({ score, turnTotal, opponentScore: Math.min(score + turnTotal, goal - 1) }).best !== best;

  if (best === 'stand') {
    if (loss > gain + 0.1) return `${average}, so bank it.`;
    if (lead > 0 && isForTheGap())
      return `Standing puts you ${lead} ahead, and a lead like that is worth keeping.`;
    const afterBust = 1 - odds({ score: opponentScore, opponentScore: score, turnTotal: 0 }).win;
    return `A bust would cut your chance from ${percent(stand!, 0)} to ${percent(afterBust, 0)}, which one roll cannot repay.`;
  }
  const advice = rollOn(position, odds);
  const threat = chanceToGather(throws, goal - opponentScore);
  if (threat > 0.5)
    return `They need ${goal - opponentScore}, and get it in one turn ${percent(threat, 0)} of the time, so ${advice}.`;
  if (gain > loss + 0.1) return `${average}, so roll again.`;
  if (lead < 0 && isForTheGap())
    return `Standing leaves you ${-lead} behind, too far to play safe, so ${advice}.`;
  if (advice.endsWith('win'))
    return `You need ${toWin} more, and rolling on gets there ${percent(chanceToGather(throws, toWin), 0)} of the time.`;
  return `Standing hands over the turn with ${toWin} still to get, so ${advice}.`;
}
