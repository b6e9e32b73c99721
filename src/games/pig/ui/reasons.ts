// Why a move is best, and how far to go.
import { capitalize } from '../../../common/index.js';
import { plainCause, rulesOfThumb } from '../coach/rules-of-thumb.js';
import { nextStand, type Odds, type Solution } from '../coach/solver.js';
import { type Position, standingWins } from '../rules.js';

/** In a close choice, the worse move loses less than this share of the underdog's chance. */
const closeShare = 0.01;

/** Gives the lowest hand from which standing is best all the way up to the hand that is held. */
function standsFrom(position: Position, odds: Solution): number {
  let { turnTotal } = position;
  while (turnTotal > 2 && odds({ ...position, turnTotal: turnTotal - 1 }).best === 'stand')
    turnTotal--;
  return turnTotal;
}

/** What perfect play does at these scores, as words to end a sentence with. */
export function describeBestPlay(position: Position, odds: Solution): string {
  if (odds(position).best === 'stand') return `stand once you hold ${standsFrom(position, odds)}`;
  const turnTotal = nextStand(odds, position);
  return standingWins({ ...position, turnTotal })
    ? 'roll until you can win'
    : `roll until you hold ${turnTotal}`;
}

/**
 * Whether the two moves are nearly as good. The gap is scaled, because in a game that is nearly
 * decided every gap is small.
 */
export const isClose = ({ win, roll, stand }: Odds): boolean =>
  stand !== null && Math.abs(roll - stand) < closeShare * Math.min(win, 1 - win);

const rulesAt = (position: Position) =>
  rulesOfThumb.filter(({ applies, isSoundIn }) => isSoundIn(position) && applies(position));

function causeAndTarget(position: Position, odds: Solution, opponent: string): string {
  const { best } = odds(position);
  const target = { ...position, turnTotal: nextStand(odds, position) };
  const rule = rulesAt(position).find(
    ({ move, explains }) => move === best && (explains?.(target) ?? true),
  );
  return `${rule?.cause(position, opponent) ?? plainCause(position, best, target)}, so ${describeBestPlay(position, odds)}.`;
}

/** Gives the reason for the best move in one short sentence, as for a hint. */
export function briefReason(
  position: Position,
  odds: Solution,
  opponent = 'Your opponent',
): string {
  const words = causeAndTarget(position, odds, opponent);
  // If the sentence begins with a name, that keeps its own spelling.
  return words.startsWith(`${opponent} may`) ? words : capitalize(words);
}

/**
 * Like `briefReason`, but this also says when the position is an exception to a rule of thumb, or
 * when it is close.
 */
export function fullReason(position: Position, odds: Solution, opponent?: string): string {
  if (standingWins(position)) return 'Standing wins the game at once.';
  const here = odds(position);
  const broken = rulesAt(position).find(({ move }) => move !== here.best);
  if (broken)
    return `This is an exception. ${broken.usually}, but here ${causeAndTarget(position, odds, opponent ?? 'your opponent')}`;
  return `${isClose(here) ? 'It is close. ' : ''}${briefReason(position, odds, opponent)}`;
}
