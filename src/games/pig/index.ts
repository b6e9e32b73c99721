import type { Game } from '../../engine/index.js';
import { endings } from './endings.js';
import { type Pig, positionOf, rules } from './rules.js';
import { settings } from './settings.js';
import { loadStrategy, moveOf, opponents, parseStrategy } from './strategies.js';
import { commands } from './ui/commands.js';

export const pig: Game<Pig> = {
  name: 'pig',
  title: 'Pig',
  summary: 'Roll or Stand, and the first to 100 wins',
  example: '--opponent optimal --hints',
  menuOrder: 1,
  seats: { least: 2, most: 6, anyStarts: true },
  people: 1,
  settings,
  moves: [
    { name: 'roll', key: 'r', label: 'Roll' },
    { name: 'stand', key: 's', label: 'Stand', synonyms: ['hold'] },
  ],
  rules,
  opponents,
  parseOpponent: parseStrategy,
  *computer(name, { goal }) {
    const strategy = yield* loadStrategy(name, goal);
    return (state) => moveOf(strategy, positionOf(state));
  },
  endings,
  hasHints: true,
  commands,
  loadView: async () => (await import('./ui/view.js')).view,
  loadReview: async () => (await import('./ui/review-report.js')).reviewReport,
  whyNoReview: ({ players }) =>
    players.length > 2
      ? `Exact chances need two seats, so a game with ${players.length} has no review.`
      : undefined,
};
