import { BadValue, counted, didYouMean, parseWhole, type Work } from '../../common/index.js';
import { isStrategyFile } from '../../engine/index.js';
import { cachedSolution } from './coach/solver.js';
import {
  type PigMove,
  type PigSettings,
  type Position,
  type PositionPoints,
  standingWins,
} from './rules.js';

export interface Strategy {
  /** This is asked only after a roll, since a turn cannot begin with Stand. */
  stands(position: Position): boolean;
  /** If this is set, a match works out one turn for all of the opponent's scores. */
  readonly ignoresOpponent?: boolean;
  /**
   * If this is set, a match keeps apart the different numbers of rolls that lead to a turn total.
   */
  readonly countsRolls?: boolean;
}

export const classicHold = 20;

/** The descriptions claim no strength, because the order changes with the goal and the variant. */
export const opponents = [
  {
    name: 'classic',
    title: 'Classic',
    strength: 2,
    description: 'Always rolls until it holds 20',
  },
  {
    name: 'hold:10',
    title: 'Mouse',
    strength: 1,
    description: 'Stands on 10',
  },
  {
    name: 'hold:25',
    title: 'Daredevil',
    strength: 3,
    description: 'Rolls on to 25',
  },
  {
    name: 'keep-pace',
    title: 'Racer',
    strength: 4,
    description: 'Takes risks when behind',
  },
  {
    name: 'optimal',
    title: 'Master',
    strength: 5,
    description: 'Plays perfectly',
    descriptionForMany: 'Plays as if alone with the leader',
  },
] as const;

export function describeStrategy(name: string): string {
  const [kind, count] = name.split(':');
  if (kind === 'hold') return `stands on ${count}`;
  return kind === 'rolls' ? `stands after ${counted(Number(count), 'roll')}` : 'a strategy file';
}

export const parseCount = (kind: string, text: string): number =>
  parseWhole(text, `The N of ${kind}:N`, 1, 100);

/**
 * These are strategies as records spell them. `titleWords` has the other titles that setup shows.
 */
const strategyWords = ['classic', 'keep-pace', 'optimal'];
export const titleWords = opponents
  .map(({ title }) => title.toLowerCase())
  .filter((word) => !strategyWords.includes(word));

export function parseStrategy(text: string): string {
  const word = text.trim().toLowerCase();
  const offered = opponents.find(
    ({ name, title }) => word === name || word === title.toLowerCase(),
  );
  if (offered) return offered.name;
  const [, kind, count = ''] = /^(hold|rolls):(.+)/s.exec(word) ?? [];
  if (kind) return `${kind}:${parseCount(kind, count)}`;
  const words = [...titleWords, ...strategyWords];
  const number = /\d+$/.exec(word)?.[0] ?? classicHold;
  const suggestion = isStrategyFile(word)
    ? ' A strategy file plays only in a match, or in a demo by --seat.'
    : didYouMean(word, [...words, `hold:${number}`, `rolls:${number}`]);
  throw new BadValue(
    `Choose ${strategyWords.join(', ')}, ${titleWords.join(', ')}, hold:N or rolls:N, with N from 1 to 100.${suggestion}`,
  );
}

/** Whether either player could well finish in one turn. */
const isEndRace = ({ score, opponentScore, goal }: PositionPoints & { goal: number }): boolean =>
  Math.max(score, opponentScore) >= goal - 29;

/** This is Neller and Presser's strategy, "keep pace and end race". */
function keepsPace(position: Position): boolean {
  const { score, opponentScore, turnTotal } = position;
  if (standingWins(position)) return true;
  if (isEndRace(position)) return false;
  return turnTotal >= 21 + Math.round((opponentScore - score) / 8);
}

export function* loadStrategy(name: string, settings: PigSettings): Work<Strategy> {
  if (name === 'keep-pace') return { stands: keepsPace };
  if (name === 'optimal') {
    const odds = yield* cachedSolution(settings);
    return { stands: (position) => odds(position).best === 'stand' };
  }
  if (name === 'classic')
    return { stands: ({ turnTotal }) => turnTotal >= classicHold, ignoresOpponent: true };
  const [kind, count] = name.split(':');
  const [countsRolls, enough] = [kind === 'rolls', Number(count)];
  const stands = (position: Position) =>
    (countsRolls ? position.rolls : position.turnTotal) >= enough || standingWins(position);
  return { stands, ignoresOpponent: true, countsRolls };
}

export const moveOf = (strategy: Strategy, position: Position): PigMove =>
  position.turnTotal > 0 && strategy.stands(position) ? 'stand' : 'roll';
