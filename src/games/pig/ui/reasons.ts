// Why a move is best, and how far to go.
import { rulesOfThumb } from '../coach/reasons.js';
import { nextStand, type Solution } from '../coach/solver.js';
import { type Position, standingWins } from '../rules.js';

/** The other move gives up less than this share of what is at stake. */
const closeShare = 0.01;

/** The lowest hand from which standing stays best, all the way up to the one that is held. */
function standsFrom(position: Position, odds: Solution): number {
  let { turnTotal } = position;
  while (turnTotal > 2 && odds({ ...position, turnTotal: turnTotal - 1 }).best === 'stand')
    turnTotal--;
  return turnTotal;
}

/** What perfect play does at these scores, as words to end a sentence with. */
export function target(position: Position, odds: Solution): string {
  if (odds(position).best === 'stand') return `stand on ${standsFrom(position, odds)}`;
  const turnTotal = nextStand(odds, position);
  return standingWins({ ...position, turnTotal })
    ? 'roll until you can win'
    : `roll on to ${turnTotal}`;
}

/** A rule of thumb that leads to the best move, or else the fact that it is close, if it is. */
export function why(position: Position, odds: Solution, rival = 'Your opponent') {
  const { best, win, roll, stand } = odds(position);
  const rule = rulesOfThumb.find(
    ({ move, applies, isSoundIn }) => move === best && isSoundIn(position) && applies(position),
  );
  // In a game that is nearly decided, every difference is small, and yet it may not be close.
  const isClose = Math.abs(roll - stand!) < closeShare * Math.min(win, 1 - win);
  return rule?.words(rival) ?? (isClose ? 'It is close.' : undefined);
}

export function reason(position: Position, odds: Solution, rival?: string): string {
  if (standingWins(position)) return 'Standing wins the game at once.';
  const cause = why(position, odds, rival);
  return `${cause ? `${cause} ` : ''}At these scores, ${target(position, odds)}.`;
}
