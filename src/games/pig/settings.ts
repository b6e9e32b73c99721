import { parseWhole, type Settings } from '../../engine/index.js';
import type { Pig } from './rules.js';

export const settings: Settings<Pig['settings']> = {
  goal: {
    flag: '--goal <n>',
    help: 'the points that win, from 2 to 1000',
    default: 100,
    label: 'Goal',
    offers: [
      { value: 30, label: '30', description: 'A few turns' },
      { value: 50, label: '50', description: 'A short game, good for a large table' },
      { value: 100, label: '100', description: 'The usual game' },
      { value: 200, label: '200', description: 'A long game' },
    ],
    parse: (text) => parseWhole(text, 'The goal', 2, 1000),
  },
};
