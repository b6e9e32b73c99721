import { capitalize, type Work } from '../../../common/index.js';
import type { Seat, Snapshot } from '../../../engine/index.js';
import type { Puzzle } from '../../../view/index.js';
import { pickPositions } from '../coach/pick-positions.js';
import { choicesOf, gradeOf, reviewGame } from '../coach/review.js';
import { cachedSolution, chancesOfMoves, type Solution } from '../coach/solver.js';
import type { Pig, PigMove, Position } from '../rules.js';
import { ratedSettings } from '../settings.js';
import { describeHand } from './felt.js';
import { moveChances } from './move-chances.js';
import { describeBestPlay, fullReason } from './reasons.js';

/** A saved game, and the seat in it of the person who practises. */
export interface OwnGame {
  readonly id: string;
  /** When it was played, in words. */
  readonly day: string;
  readonly snapshot: Snapshot<Pig>;
  readonly seat: Seat;
}

function puzzleOf(position: Position, from: OwnGame | undefined, odds: Solution): Puzzle {
  const { score, opponentScore: against, turnTotal: turn, goal } = position;
  const { best, roll, stand } = odds(position);
  const chances = chancesOfMoves(odds, position);
  return {
    json: { score, against, turn, best, roll, stand, from: from?.id ?? null },
    origin: from && `From your game on ${from.day}.`,
    lanes: [
      { name: 'You', label: 'banked', score, goal, hand: turn },
      { name: 'Opponent', label: 'banked', score: against, goal },
    ],
    felt: { hand: turn, caption: describeHand(turn, goal - score) },
    question: `You have ${score} banked and ${turn} in hand. Your opponent has ${against}.`,
    correction: `You had ${score}, with ${turn} in hand, and your opponent ${against}: ${describeBestPlay(position, odds)}.`,
    best,
    verdict: (move: PigMove) =>
      `${capitalize(move)} was ${move === best ? 'best' : `a ${gradeOf(chances[best] - chances[move])}`}.`,
    chances: moveChances(chances, best, 1),
    reason: fullReason(position, odds),
  };
}

/** The same games and seed give the same puzzles. */
export function* makePuzzles(
  games: readonly OwnGame[],
  count: number,
  seed: string,
): Work<Puzzle[]> {
  const odds = yield* cachedSolution(ratedSettings);
  const choices = games.flatMap((from) =>
    choicesOf(reviewGame(from.snapshot, odds), from.seat).map((choice) => ({ ...choice, from })),
  );
  return pickPositions(choices, count, seed, odds).map(({ position, from }) =>
    puzzleOf(position, from, odds),
  );
}
