import { parseWhole, type Settings } from '../../engine/index.js';
import type { Pig } from './rules.js';

export const settings: Settings<Pig['settings']> = {
  goal: {
    flag: '--goal <n>',
    help: 'the points that win, from 2 to 1000',
    default: 100,
    parse: (text) => parseWhole(text, 'The goal', 2, 1000),
  },
};
