import { type Coach, percent, type Puzzle, type RatedGame } from '../../../engine/index.js';
import { fit, ink, appearance, progressBar, seatInk } from '../../../render/index.js';
import { pickPositions } from '../coach/puzzles.js';
import { gradeOf, review } from '../coach/review.js';
import { type Solution, solved } from '../coach/solver.js';
import { type Pig, type Position, rules } from '../rules.js';
import { rated } from '../settings.js';
import { openRating } from './rating.js';
import { reason } from './reasons.js';
import { capital } from './review-report.js';

/** Luck of less than this many points of chance is not worth a word. */
const evenLuck = 0.15;

function puzzleOf(
  position: Position,
  from: RatedGame<Pig> | undefined,
  odds: Solution,
): Puzzle<Pig> {
  const { score, opponentScore: against, turnTotal: turn } = position;
  const { best, roll, stand } = odds(position);
  const chances = { roll, stand: stand! };
  return {
    json: { score, against, turn, best, roll, stand, from: from?.id ?? null },
    question: [
      ...(from ? [`From your game on ${from.day}.`] : []),
      `You have ${score} banked and ${turn} in hand. Your opponent has ${against}.`,
    ],
    best,
    answer(move, columns) {
      const grade = gradeOf(chances[best] - chances[move]);
      const verdict =
        move === best
          ? ink.good(`${capital(move)} was best.`)
          : ink.bad(`${capital(move)} was ${grade === 'inaccuracy' ? 'an' : 'a'} ${grade}.`);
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

export const coach: Coach<Pig> = {
  *ratings() {
    const odds = yield* solved(rated);
    return () => openRating(odds);
  },

  *verdict(finished) {
    const { choices, cost, luck } = review(finished, yield* solved(rated));
    const name = (seat: number) => seatInk(seat)(fit(finished.players[seat]!.name, 12));
    const right = (seat: number) => {
      const own = choices.filter((choice) => choice.seat === seat);
      return `${own.filter(({ cost }) => cost === 0).length} of ${own.length}`;
    };
    const [seat = 0, friend] = [0, 1].filter((seat) => finished.players[seat]!.strategy === null);
    const lucky = Math.abs(luck) < evenLuck ? undefined : Number(luck < 0);
    if (friend)
      return `Right choices: ${name(0)} ${right(0)}, ${name(1)} ${right(1)}. ${lucky === undefined ? 'The luck was even' : `${name(lucky)} had the luck`}.`;
    // A winner is not told what the others cost.
    const price =
      rules.result(finished.state).winner === seat || cost[seat] === 0
        ? ''
        : ` (the rest cost ${percent(cost[seat]!)} of a win)`;
    return `${name(seat)} got ${right(seat)} choices right${price}, and ${lucky === undefined ? 'the luck was even' : lucky === seat ? 'was lucky' : 'was unlucky'}.`;
  },

  *puzzles(games, count, seed) {
    const odds = yield* solved(rated);
    const choices = games.flatMap((from) =>
      review(from.snapshot, odds).choices.flatMap((choice) =>
        choice.seat === from.seat ? { ...choice, from } : [],
      ),
    );
    return pickPositions(choices, count, seed, odds).map(({ position, from }) =>
      puzzleOf(position, from, odds),
    );
  },
};
