// Picks the positions to practise. Up to half are the person's own mistakes, and the rest are drawn
// from the seed. In a set of ten or more, neither move is right more than 7 times in 10.
import { seededNumbers } from '../../../engine/index.js';
import { type PigMove, type Position, standingWins } from '../rules.js';
import { ratedSettings } from '../settings.js';
import { type GradedChoice, gradeOf } from './review.js';
import { chancesOfMoves, type Solution } from './solver.js';

/**
 * In a drawn position, the wrong move costs this much chance. Less would be a matter of taste, and
 * more would be too obvious.
 */
const cost = { least: 0.005, most: 0.08 };
const largestHand = 40;

export function pickPositions<Source>(
  choices: readonly (GradedChoice & { from: Source })[],
  count: number,
  seed: string,
  odds: Solution,
): { position: Position; from?: Source }[] {
  const draw = seededNumbers(`${seed}:practice`, 2 ** 30);
  const random = () => draw() / (2 ** 30 + 1);
  const upTo = (most: number) => Math.floor(random() * (most + 1));
  // The positions are asked by their random `order`, so that a person's own do not all come first.
  const picked = new Map<
    string,
    { position: Position; from?: Source; best: PigMove; order: number }
  >();
  function pick(position: Position, from?: Source) {
    const key = [position.score, position.opponentScore, position.turnTotal].join();
    if (!picked.has(key))
      picked.set(key, { position, from, best: odds(position).best, order: random() });
  }

  // Sorting by this key draws without replacement, with chances in proportion to the costs.
  const errors = choices
    .filter(({ cost, position }) => gradeOf(cost) !== 'slip' && !standingWins(position))
    .map((choice) => ({ ...choice, key: Math.log(random()) / choice.cost }))
    .sort((a, b) => b.key - a.key);
  // The scores stay the same through a turn, so this takes one position from each turn at most.
  const sharesATurn = ({ score, opponentScore }: Position, source: Source) =>
    [...picked.values()].some(
      ({ position, from }) =>
        from === source && position.score === score && position.opponentScore === opponentScore,
    );
  for (const { position, from } of errors)
    if (picked.size < Math.floor(count / 2) && !sharesATurn(position, from)) pick(position, from);

  /** Whether one more position with this best move would make it right more than 7 times in 10. */
  function isFull(move: PigMove): boolean {
    const soFar = [...picked.values()].filter(({ best }) => best === move).length;
    return 10 * (soFar + 1) > 7 * Math.max(2, count);
  }
  while (picked.size < count) {
    const wanted = isFull('roll') || (!isFull('stand') && random() < 0.5) ? 'stand' : 'roll';
    // Positions are drawn until one is picked.
    const sizeBefore = picked.size;
    while (picked.size === sizeBefore) {
      const [score, opponentScore, turnTotal] = [
        upTo(ratedSettings.goal - 1),
        upTo(ratedSettings.goal - 1),
        2 + upTo(largestHand - 2),
      ];
      const position = { ...ratedSettings, score, opponentScore, turnTotal, rolls: 1 };
      // Nobody can bank a single point.
      if (score === 1 || opponentScore === 1 || standingWins(position)) continue;
      const { best } = odds(position);
      const { roll, stand } = chancesOfMoves(odds, position);
      const gap = Math.abs(roll - stand);
      if (best === wanted && gap >= cost.least && gap <= cost.most) pick(position);
    }
  }
  return [...picked.values()].sort((a, b) => a.order - b.order);
}
