import { nameAt, percent, type Snapshot, type Work } from '../../../engine/index.js';
import { type Odds, solved } from '../coach/solver.js';
import { opponentOf, type Pig, positionOf, standingWins } from '../rules.js';
import { reason } from './reasons.js';

export const assumption = 'with perfect play from then on by both sides';

/** Two chances, with enough digits to tell them apart. */
export function contrast(first: number, second: number): [string, string] {
  const digits =
    [1, 2, 3].find((digits) => percent(first, digits) !== percent(second, digits)) ?? 1;
  return [percent(first, digits), percent(second, digits)];
}

export function describeOdds({ roll, stand, best }: Odds, name: string, wins: boolean): string {
  if (wins) return `Best move: Stand. That wins the game at once.`;
  if (stand === null) return `Roll is the only move. ${name} wins ${percent(roll)}, ${assumption}.`;
  const [rolling, standing] = contrast(roll, stand);
  const move = best === 'roll' ? 'Roll' : 'Stand';
  return `Best move: ${move}. ${name} wins ${rolling} after Roll and ${standing} after Stand, ${assumption}.`;
}

export function* hint(snapshot: Snapshot<Pig>): Work<string> {
  const { state } = snapshot;
  const { seat } = state.turn;
  const position = positionOf(state);
  const solution = yield* solved(state);
  const odds = solution(position);
  if (state.scores.length === 2 || standingWins(position))
    return describeOdds(odds, nameAt(snapshot, seat), standingWins(position));
  if (odds.stand === null) return 'Roll is the only move.';
  const rival = nameAt(snapshot, opponentOf(state.scores, seat));
  return `Suggested move: ${odds.best === 'roll' ? 'Roll' : 'Stand'}. ${reason(position, solution, rival)}`;
}
