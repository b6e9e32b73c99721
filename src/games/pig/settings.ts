import { parseWhole, parseWord } from '../../common/index.js';
import type { Settings } from '../../engine/index.js';
import type { PigSettings, Variant } from './rules.js';

export const titles = { 'one-die': 'Pig', 'two-dice': 'Two-Dice Pig', big: 'Big Pig' };

export const parseGoal = (text: string): number => parseWhole(text, 'The goal', 2, 1000);
export const parseVariant = (text: string): Variant =>
  parseWord(text, ['one-die', 'two-dice', 'big']);

export const settings: Settings<PigSettings> = {
  goal: {
    flag: '--goal <n>',
    help: 'the points that win, from 2 to 1000',
    default: 100,
    label: 'Goal',
    offeredValues: [
      { value: 30, label: '30', description: 'A few turns' },
      { value: 50, label: '50', description: 'A short game, good for a large table' },
      { value: 100, label: '100', description: 'The usual game' },
      { value: 200, label: '200', description: 'A long game' },
    ],
    parse: parseGoal,
  },
  variant: {
    flag: '--variant <name>',
    help: 'one-die, two-dice or big',
    default: 'one-die',
    parse: parseVariant,
    omitsDefault: true,
    label: 'Game',
    offeredValues: [
      { value: 'one-die', label: 'One die', description: 'A 1 loses your hand' },
      {
        value: 'two-dice',
        label: titles['two-dice'],
        description: 'A 1 loses your hand, and two 1s your banked points too',
      },
      {
        value: 'big',
        label: titles.big,
        description: 'Two dice. Doubles count twice, and two 1s are worth 25',
      },
    ],
  },
};

/** With a higher goal than this, a game of Two-Dice Pig hardly ever ends. */
const longestWithTwoDice = 200;

export const problemWithSettings = ({ goal, variant }: PigSettings): string | undefined =>
  variant !== 'one-die' && goal > longestWithTwoDice
    ? `The goal of ${titles[variant]} can be ${longestWithTwoDice} at most, not ${goal}.`
    : undefined;

export const describeSettings = ({ goal, variant }: PigSettings): string =>
  `${titles[variant]} to ${goal}`;

/** Levels, the ladder and practice are all for the game with these settings. */
export const ratedSettings: PigSettings = { goal: 100, variant: 'one-die' };
