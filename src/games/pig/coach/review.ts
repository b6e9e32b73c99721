import { snapshotsOf, type Seat, type Snapshot } from '../../../engine/index.js';
import {
  type Pig,
  type PigMove,
  type PigState,
  type Position,
  positionOf,
  rules,
} from '../rules.js';
import type { Solution } from './solver.js';

/** A move made where both moves were allowed. Its chances are the mover's own. */
export interface Choice {
  readonly seat: Seat;
  readonly position: Position;
  readonly move: PigMove;
  readonly best: PigMove;
  readonly roll: number;
  readonly stand: number;
  readonly cost: number;
}

export interface Review {
  readonly snapshot: Snapshot<Pig>;
  readonly choices: readonly Choice[];
  readonly cost: readonly [number, number];
  /** What the dice added to player 1's chance, beyond what each roll was worth on average. */
  readonly luck: number;
  /** Player 1's chance at the start, and after each step. */
  readonly chances: readonly number[];
}

export const grades = ['best', 'inaccuracy', 'mistake', 'blunder'] as const;

export function gradeOf(cost: number): (typeof grades)[number] {
  if (cost === 0) return 'best';
  return cost < 0.01 ? 'inaccuracy' : cost < 0.05 ? 'mistake' : 'blunder';
}

const forPlayer1 = (seat: Seat, chance: number) => (seat === 0 ? chance : 1 - chance);

export function review(snapshot: Snapshot<Pig>, odds: Solution): Review {
  const chanceAt = (state: PigState) => {
    const { winner } = rules.result(state);
    return winner === null
      ? forPlayer1(state.turn.seat, odds(positionOf(state)).win)
      : forPlayer1(winner, 1);
  };
  const cost: [number, number] = [0, 0];
  let luck = 0;
  const choices: Choice[] = [];
  const snapshots = snapshotsOf(snapshot);
  const chances = [chanceAt(snapshots[0]!.state)];
  for (const { entry, previous, state } of snapshots) {
    if (!entry || !previous || !('move' in entry)) continue;
    const { seat, move } = entry;
    const position = positionOf(previous.state);
    const { win, roll, stand, best } = odds(position);
    if (stand !== null) {
      const given = win - (move === 'roll' ? roll : stand);
      choices.push({ seat, position, move, best, roll, stand, cost: given });
      cost[seat]! += given;
    }
    const after = chanceAt(state);
    if (move === 'roll') luck += after - forPlayer1(seat, roll);
    chances.push(after);
  }
  return { snapshot, choices, cost, luck, chances };
}
