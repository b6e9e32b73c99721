import { BadValue, didYouMean, parseWhole, type Work } from '../../engine/index.js';
import { solved } from './coach/solver.js';
import { type PigMove, type Position, standingWins } from './rules.js';

export interface Strategy {
  readonly name: string;
  /** Asked only after a roll. */
  stands(position: Position): boolean;
  /** Lets a match work out one turn for all of the opponent's scores. */
  readonly ignoresOpponent?: boolean;
}

export const classicHold = 20;

export const opponents = [
  {
    name: 'classic',
    title: 'Classic',
    strength: 2,
    description: 'Always rolls until it holds 20. A fair first game',
  },
  {
    name: 'hold:10',
    title: 'Mouse',
    strength: 1,
    description: 'Stands on 10. Gentle: a child can beat it',
  },
  {
    name: 'hold:25',
    title: 'Daredevil',
    strength: 3,
    description: 'Rolls on to 25, and never misses a win. Good',
  },
  {
    name: 'keep-pace',
    title: 'Racer',
    strength: 4,
    description: 'Takes risks when behind, and races at the end. Strong',
  },
  {
    name: 'optimal',
    title: 'Master',
    strength: 5,
    description: 'Plays perfectly. Only luck beats it',
    amongMany: 'Plays as if alone with its closest rival. Very strong',
  },
] as const;

export const parseHold = (text: string): number => parseWhole(text, 'The N of hold:N', 1, 100);

export function parseStrategy(text: string): string {
  const name = text.trim().toLowerCase();
  const named = ['classic', 'keep-pace', 'optimal'];
  if (named.includes(name)) return name;
  if (/^hold:./.test(name)) return `hold:${parseHold(name.slice('hold:'.length))}`;
  const slip = didYouMean(name, [...named, `hold:${/\d+$/.exec(name)?.[0] ?? classicHold}`]);
  throw new BadValue(`Choose ${named.join(', ')} or hold:N, with N from 1 to 100.${slip}`);
}

/** Either player could well finish in one turn. */
export const isEndRace = ({ score, opponentScore, goal }: Position): boolean =>
  Math.max(score, opponentScore) >= goal - 29;

/** Neller and Presser's "keep pace and end race". */
function keepsPace(position: Position): boolean {
  const { score, opponentScore, turnTotal } = position;
  if (standingWins(position)) return true;
  if (isEndRace(position)) return false;
  return turnTotal >= 21 + Math.round((opponentScore - score) / 8);
}

export function* loadStrategy(name: string, goal: number): Work<Strategy> {
  if (name === 'keep-pace') return { name, stands: keepsPace };
  if (name === 'optimal') {
    const odds = yield* solved(goal);
    return { name, stands: (position) => odds(position).best === 'stand' };
  }
  if (name === 'classic') {
    return { name, stands: ({ turnTotal }) => turnTotal >= classicHold, ignoresOpponent: true };
  }
  const hold = parseHold(name.slice('hold:'.length));
  const stands = (position: Position) => position.turnTotal >= hold || standingWins(position);
  return { name, stands, ignoresOpponent: true };
}

export const moveOf = (strategy: Strategy, position: Position): PigMove =>
  position.turnTotal > 0 && strategy.stands(position) ? 'stand' : 'roll';
