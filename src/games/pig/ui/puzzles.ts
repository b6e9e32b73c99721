import {
  percent,
  type Puzzle,
  type Seat,
  type Snapshot,
  type Work,
} from '../../../engine/index.js';
import { appearance, ink, progressBar } from '../../../render/index.js';
import { pickPositions } from '../coach/puzzles.js';
import { choicesOf, gradeOf, review } from '../coach/review.js';
import { type Solution, solved } from '../coach/solver.js';
import type { Pig, PigMove, Position } from '../rules.js';
import { rated } from '../settings.js';
import { reason, target } from './reasons.js';
import { capital } from './review-report.js';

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
  const chances = { roll, stand: stand! };
  return {
    json: { score, against, turn, best, roll, stand, from: from?.id ?? null },
    origin: from && `From your game on ${from.day}.`,
    panels: [
      { name: 'You', label: 'Banked', score, goal, atRisk: turn },
      { name: 'Your opponent', label: 'Banked', score: against, goal },
    ],
    stake: {
      number: turn,
      label: 'In hand',
      aside: [ink.faint(`${goal - score - turn} more to win`)],
    },
    question: `You have ${score} banked and ${turn} in hand. Your opponent has ${against}.`,
    recap: `You had ${score} banked and ${turn} in hand. Your opponent had ${against}.`,
    lesson: `You had ${score}, with ${turn} in hand, and your opponent ${against}: ${target(position, odds)}.`,
    best,
    answer(move: PigMove, columns) {
      const grade = gradeOf(chances[best] - chances[move]);
      const verdict =
        move === best
          ? ink.good(`${capital(move)} was best.`)
          : ink.bad(`${capital(move)} was a ${grade}.`);
      const bars = (['roll', 'stand'] as const).map((each) => {
        const bar = progressBar(
          chances[each],
          0,
          Math.min(30, columns - 16),
          each === best ? ink.good : ink.faint,
        );
        return appearance.plain
          ? `${capital(each)} wins ${percent(chances[each])}.`
          : `  ${capital(each).padEnd(6)}${bar} ${percent(chances[each]).padStart(6)}`;
      });
      return [ink.strong(verdict), ...bars, reason(position, odds)];
    },
  };
}

/** The same games and seed give the same puzzles. */
export function* makePuzzles(
  games: readonly OwnGame[],
  count: number,
  seed: string,
): Work<Puzzle[]> {
  const odds = yield* solved(rated);
  const choices = games.flatMap((from) =>
    choicesOf(review(from.snapshot, odds), from.seat).map((choice) => ({ ...choice, from })),
  );
  return pickPositions(choices, count, seed, odds).map(({ position, from }) =>
    puzzleOf(position, from, odds),
  );
}
