import type { Game } from '../../core/game.js';
import { parseWhole } from '../../core/parse.js';
import { other } from '../../core/players.js';
import { hint } from './coach/hint.js';
import { type PigSettings, type PigState, positionOf, rules } from './rules.js';
import { loadStrategy, moveOf, opponents, parseStrategy } from './strategies.js';
import { view } from './view.js';

export const pig: Game<PigSettings, PigState> = {
  name: 'pig',
  title: 'Pig',
  summary: 'Roll or Stand, and the first to 100 wins',
  example: '--opponent optimal --hints',
  people: 1,
  settings: {
    goal: {
      flag: '--goal <n>',
      help: 'the points that win, from 2 to 1000',
      default: 100,
      parse: (text) => parseWhole(text, 'The goal', 2, 1000),
    },
  },
  moves: [
    { name: 'roll', label: 'Roll', dice: 1 },
    { name: 'stand', label: 'Stand', synonyms: ['hold'], dice: 0 },
  ],
  rules,
  view,
  opponents,
  parseOpponent: parseStrategy,
  *strategy(name, { goal }) {
    const strategy = yield* loadStrategy(name, goal);
    return { choose: (state) => moveOf(strategy, positionOf(state)) };
  },
  endings: [
    { name: 'close', matches: ({ scores, goal }) => 10 * Math.min(...scores) >= 9 * goal },
    {
      name: 'comeback',
      matches(last, states) {
        const winner = rules.standing(last).winner ?? 0;
        return states.some(
          ({ scores, goal }) => 2 * (scores[other(winner)] - scores[winner]) >= goal,
        );
      },
    },
  ],
  hint,
  loadReview: async () => (await import('./coach/review-report.js')).reviewReport,
};
