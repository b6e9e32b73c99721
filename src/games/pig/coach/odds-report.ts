import type { Report } from '../../../core/game.js';
import type { Work } from '../../../core/work.js';
import { ink } from '../../../render/look.js';
import type { Position } from '../rules.js';
import { describeOdds } from './hint.js';
import { solved } from './solver.js';

export function* oddsReport(position: Position): Work<Report> {
  const { score, opponentScore, turnTotal, goal } = position;
  const odds = (yield* solved(goal))(position);
  return {
    json: odds,
    lines: () => [
      ink.strong(`Pig to ${goal}: ${score} against ${opponentScore}, with ${turnTotal} in hand.`),
      ...describeOdds(odds, 'The player to move').split(/(?<=\.) |(?<=,) /),
    ],
  };
}
