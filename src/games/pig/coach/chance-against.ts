// A person's true chance against one computer, if they follow the hints from here on.
import { asPartOf, type Work } from '../../../common/index.js';
import { type PigSettings, type Position, standingWins } from '../rules.js';
import { loadStrategy, type Strategy } from '../strategies.js';
import { headToHead } from './match.js';
import { planOf } from './plan.js';
import { throwsOf } from './throws.js';

/**
 * Gives the person's chance. `position` is as the player to move sees it, whether that is the
 * person or the computer.
 */
export type ChanceAgainst = (position: Position, isPersonsTurn: boolean) => number;

/**
 * Gives the chance when `strategy` plays the rest of this turn. `afterTurn` gives the chance once
 * the turn has ended on a score.
 */
function chanceInTurn(
  start: Position,
  strategy: Strategy,
  afterTurn: (score: number) => number,
): number {
  const { bust, wipeout, gains, chances } = throwsOf(start.variant);
  const lost = bust * afterTurn(start.score) + wipeout * afterTurn(0);
  const known = new Map<string, number>();
  function chanceWith(turnTotal: number, rolls: number): number {
    if (turnTotal > 0 && strategy.stands({ ...start, turnTotal, rolls }))
      return afterTurn(start.score + turnTotal);
    // The number of rolls is part of the key only if the strategy looks at it.
    const key = `${turnTotal} ${strategy.countsRolls && rolls}`;
    if (!known.has(key))
      known.set(
        key,
        gains.reduce(
          (all, gain, n) => all + chances[n]! * chanceWith(turnTotal + gain, rolls + 1),
          lost,
        ),
      );
    return known.get(key)!;
  }
  return chanceWith(start.turnTotal, start.rolls);
}

function* workOut(opponent: string, settings: PigSettings): Work<ChanceAgainst> {
  const hints = yield* asPartOf(loadStrategy('optimal', settings), 0, 4);
  const computer = yield* loadStrategy(opponent, settings);
  const personsPlan = yield* asPartOf(planOf(hints, settings), 1, 4);
  const computersPlan = yield* asPartOf(planOf(computer, settings), 2, 4);
  const chances = yield* asPartOf(headToHead(personsPlan, computersPlan, settings.variant), 3, 4);
  return (position, isPersonsTurn) => {
    const { opponentScore: other } = position;
    const wins = (score: number) => standingWins({ ...position, score, turnTotal: 0 });
    return isPersonsTurn
      ? chanceInTurn(position, hints, (score) => (wins(score) ? 1 : chances.bToMove(score, other)))
      : chanceInTurn(position, computer, (score) =>
          wins(score) ? 0 : chances.aToMove(other, score),
        );
  };
}

let latest: { key: string; chanceOf: ChanceAgainst } | undefined;

/** This is slow, so the result is kept until a hint is for another opponent, goal or variant. */
export function* chanceAgainst(
  opponent: string,
  { goal, variant }: PigSettings,
): Work<ChanceAgainst> {
  const key = [opponent, goal, variant].join();
  if (latest?.key !== key) latest = { key, chanceOf: yield* workOut(opponent, { goal, variant }) };
  return latest.chanceOf;
}
