import type { Pair, Player } from '../../../core/players.js';
import { percent } from '../../../core/words.js';
import type { Work } from '../../../core/work.js';
import { type PigState, positionOf } from '../rules.js';
import { type Odds, solved } from './solver.js';

export const assumption = 'with perfect play from then on by both sides';

/** Two chances, with enough digits to tell them apart. */
export function contrast(first: number, second: number): Pair<string> {
  const digits =
    [1, 2, 3].find((digits) => percent(first, digits) !== percent(second, digits)) ?? 1;
  return [percent(first, digits), percent(second, digits)];
}

export function describeOdds({ roll, stand, best }: Odds, who: string): string {
  if (stand === null) return `Roll is the only move. ${who} wins ${percent(roll)}, ${assumption}.`;
  const [rolling, standing] = contrast(roll, stand);
  const move = best === 'roll' ? 'Roll' : 'Stand';
  return `Best move: ${move}. ${who} wins ${rolling} after Roll and ${standing} after Stand, ${assumption}.`;
}

export function* hint(state: PigState, players: Pair<Player>): Work<string> {
  const odds = yield* solved(state.goal);
  return describeOdds(odds(positionOf(state)), players[state.turn.seat].name);
}
