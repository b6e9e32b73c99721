import { percent, type Snapshot, type Work } from '../../../engine/index.js';
import { type Odds, solved } from '../coach/solver.js';
import { type Pig, positionOf } from '../rules.js';

export const assumption = 'with perfect play from then on by both sides';

/** Two chances, with enough digits to tell them apart. */
export function contrast(first: number, second: number): [string, string] {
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

export function* hint({ state, players }: Snapshot<Pig>): Work<string> {
  const odds = yield* solved(state.goal);
  return describeOdds(odds(positionOf(state)), players[state.turn.seat]!.name);
}
