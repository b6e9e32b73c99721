import type { Game } from '../../engine/index.js';
import { endings } from './endings.js';
import { type Pig, positionOf, rules } from './rules.js';
import { clash, rated, settings } from './settings.js';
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
  clash,
  moves: [
    { name: 'roll', key: 'r', label: 'Roll' },
    { name: 'stand', key: 's', label: 'Stand', synonyms: ['hold'] },
  ],
  rules,
  opponents,
  parseOpponent: parseStrategy,
  isLaterOpponent: (name) => name.startsWith('rolls:'),
  *computer(name, settings) {
    const strategy = yield* loadStrategy(name, settings);
    return (state) => moveOf(strategy, positionOf(state));
  },
  endings,
  hasHints: true,
  commands,
  loadView: async () => (await import('./ui/view.js')).view,
  loadReview: async () => (await import('./ui/review-report.js')).reviewReport,
  coach: {
    rates: ({ players, state }) =>
      players.length === 2 && state.goal === rated.goal && state.variant === rated.variant,
    load: async () => (await import('./ui/coach.js')).coach,
  },
  loadStrategyFiles: async () => (await import('./strategy-files.js')).strategyFiles,
  whyNoReview: ({ players }) =>
    players.length > 2
      ? `Exact chances need two seats, so a game with ${players.length} has no review.`
      : undefined,
};
