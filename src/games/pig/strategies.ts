import { BadValue, counted, didYouMean, parseWhole, type Work } from '../../common/index.js';
import { isStrategyFile, type TitledOpponent } from '../../engine/index.js';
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
  /** If this is set, a match tells turn totals apart by the rolls that led to them. */
  readonly countsRolls?: boolean;
}

export const classicHold = 20;

const holdAt = (enough: number): Strategy => ({
  stands: (position) => position.turnTotal >= enough || standingWins(position),
  ignoresOpponent: true,
});

const afterRolls = (enough: number): Strategy => ({
  stands: (position) => position.rolls >= enough || standingWins(position),
  ignoresOpponent: true,
  countsRolls: true,
});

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

function* perfectPlay(settings: PigSettings): Work<Strategy> {
  const odds = yield* cachedSolution(settings);
  return { stands: (position) => odds(position).best === 'stand' };
}

interface PigOpponent extends TitledOpponent {
  /** This is a function if the strategy has to be worked out for the settings. */
  readonly strategy: Strategy | ((settings: PigSettings) => Work<Strategy>);
}

/** The descriptions claim no strength, because the order changes with the goal and the variant. */
export const opponents: readonly [PigOpponent, ...PigOpponent[]] = [
  {
    name: 'classic',
    title: 'Classic',
    strength: 2,
    description: 'Always rolls until it holds 20',
    strategy: { stands: ({ turnTotal }) => turnTotal >= classicHold, ignoresOpponent: true },
  },
  {
    name: 'hold:10',
    title: 'Mouse',
    strength: 1,
    description: 'Stands on 10',
    strategy: holdAt(10),
  },
  {
    name: 'hold:25',
    title: 'Daredevil',
    strength: 3,
    description: 'Rolls on to 25',
    strategy: holdAt(25),
  },
  {
    name: 'keep-pace',
    title: 'Racer',
    strength: 4,
    description: 'Takes risks when behind',
    strategy: { stands: keepsPace },
  },
  {
    name: 'optimal',
    title: 'Master',
    strength: 5,
    description: 'Plays perfectly',
    descriptionForMany: 'Plays as if alone with the leader',
    strategy: perfectPlay,
  },
];

export function describeStrategy(name: string): string {
  const [kind, count] = name.split(':');
  if (kind === 'hold') return `stands on ${count}`;
  return kind === 'rolls' ? `stands after ${counted(Number(count), 'roll')}` : 'a strategy file';
}

export const parseCount = (kind: string, text: string): number =>
  parseWhole(text, `The N of ${kind}:N`, 1, 100);

/** These are the names that records use. `titleWords` has the other titles that setup shows. */
const strategyWords = opponents.map(({ name }) => name).filter((name) => !name.includes(':'));
export const titleWords = opponents
  .map(({ title }) => title.toLowerCase())
  .filter((word) => !strategyWords.includes(word));

export const namedStrategies = [...strategyWords, ...titleWords];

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
    `Choose ${namedStrategies.join(', ')}, hold:N or rolls:N, with N from 1 to 100.${suggestion}`,
  );
}

export function* loadStrategy(name: string, settings: PigSettings): Work<Strategy> {
  const strategy = opponents.find((opponent) => opponent.name === name)?.strategy;
  if (strategy) return typeof strategy === 'function' ? yield* strategy(settings) : strategy;
  const [kind = '', count = ''] = name.split(':');
  return (kind === 'rolls' ? afterRolls : holdAt)(parseCount(kind, count));
}

export const moveOf = (strategy: Strategy, position: Position): PigMove =>
  position.turnTotal > 0 && strategy.stands(position) ? 'stand' : 'roll';
