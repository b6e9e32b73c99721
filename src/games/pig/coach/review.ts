import { type Seat, type Snapshot, stepsOf } from '../../../engine/index.js';
import {
  type Pig,
  type PigMove,
  type PigState,
  type Position,
  positionOf,
  rules,
  standingWins,
} from '../rules.js';
import type { Solution } from './solver.js';

/** A move that was made where both were allowed. Its chances are those of whoever made it. */
export interface GradedChoice {
  readonly seat: Seat;
  /** How many turns of the game came before this one. */
  readonly turnsBefore: number;
  /** How many steps came before it. That is also its index in the review's `chances`. */
  readonly step: number;
  readonly position: Position;
  readonly move: PigMove;
  readonly best: PigMove;
  readonly roll: number;
  readonly stand: number;
  readonly cost: number;
  /** A computer made it, for a person who had left. */
  readonly isByStandIn: boolean;
}

export interface Review {
  readonly snapshot: Snapshot<Pig>;
  readonly choices: readonly GradedChoice[];
  readonly cost: readonly [number, number];
  /** How many turns each seat has finished. */
  readonly turns: readonly [number, number];
  /** What the dice added to player 1's chance, beyond what each roll was worth on average. */
  readonly luck: number;
  /** What the head starts added to player 1's chance at the start. */
  readonly headStart: number;
  /** Player 1's chance at the start, and after each step. */
  readonly chances: readonly number[];
}

export function gradeOf(cost: number) {
  return cost < 0.01 ? 'slip' : cost < 0.05 ? 'mistake' : 'blunder';
}

/** Far ahead, the cost of passing up a win can round to nothing, but it is still a mistake. */
const isMistake = ({ cost, move, position }: GradedChoice) =>
  cost > 0 || (move === 'roll' && standingWins(position));

/** Gives the mistakes, the costliest first. */
export const mistakesAmong = (choices: readonly GradedChoice[]): GradedChoice[] =>
  choices.filter(isMistake).sort((a, b) => b.cost - a.cost);

/**
 * Gives the choices of whoever has the seat at the end. A person is never judged on their
 * stand-in's choices, nor the other way round.
 */
export function choicesOf({ choices, snapshot }: Review, seat: Seat): GradedChoice[] {
  const isStandIn = snapshot.players[seat]!.standsInFor !== undefined;
  return choices.filter((choice) => choice.seat === seat && choice.isByStandIn === isStandIn);
}

/** Turns a seat's chance into player 1's, or player 1's into that seat's. */
export const chanceFor = (seat: Seat, chance: number) => (seat === 0 ? chance : 1 - chance);

export function reviewGame(snapshot: Snapshot<Pig>, odds: Solution): Review {
  const chanceAt = (state: PigState) => {
    const { winner } = rules.result(state);
    return winner === null
      ? chanceFor(state.turn.seat, odds(positionOf(state)).win)
      : chanceFor(winner, 1);
  };
  const cost: [number, number] = [0, 0];
  const turns: [number, number] = [0, 0];
  let luck = 0;
  const choices: GradedChoice[] = [];
  const steps = stepsOf(snapshot);
  const chances = [chanceAt((steps[0]?.before ?? snapshot).state)];
  const { settings, first } = snapshot.setup;
  const headStart = chances[0]! - chanceAt(rules.start(settings, 2, first));
  for (const { seat, move, event, before, stateAfter } of steps) {
    const position = positionOf(before.state);
    const { win, roll, stand, best } = odds(position);
    if (stand !== null) {
      const chanceLost = win - (move === 'roll' ? roll : stand);
      const turnsBefore = turns[0] + turns[1];
      const isByStandIn = before.players[seat]!.standsInFor !== undefined;
      choices.push({
        seat,
        turnsBefore,
        step: before.steps,
        position,
        move,
        best,
        roll,
        stand,
        cost: chanceLost,
        isByStandIn,
      });
      cost[seat]! += chanceLost;
    }
    if (event.end) turns[seat]!++;
    const after = chanceAt(stateAfter);
    if (move === 'roll') luck += after - chanceFor(seat, roll);
    chances.push(after);
  }
  return { snapshot, choices, cost, turns, luck, headStart, chances };
}
