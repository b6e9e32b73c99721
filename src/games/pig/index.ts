import { courseOf, type Game, type Snapshot } from '../../engine/index.js';
import { type Pig, positionOf, rules } from './rules.js';
import { settings } from './settings.js';
import { loadStrategy, moveOf, opponents, parseStrategy } from './strategies.js';
import { commands } from './ui/commands.js';
import { hint } from './ui/hint.js';

function isComeback(finished: Snapshot<Pig>): boolean {
  const winner = rules.result(finished.state).winner ?? 0;
  return courseOf(finished).some(
    ({ state: { scores, goal } }) => 2 * (Math.max(...scores) - scores[winner]!) >= goal,
  );
}

const isClose = ({ state: { scores, goal } }: Snapshot<Pig>) =>
  scores.filter((score) => 10 * score >= 9 * goal).length > 1;

export const pig: Game<Pig> = {
  name: 'pig',
  title: 'Pig',
  summary: 'Roll or Stand, and the first to 100 wins',
  example: '--opponent optimal --hints',
  menuOrder: 1,
  seats: { least: 2, most: 6 },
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
  endings: [
    { name: 'close', matches: isClose },
    { name: 'comeback', matches: isComeback },
  ],
  hint,
  commands,
  loadView: async () => (await import('./ui/view.js')).view,
  loadReview: async () => (await import('./ui/review-report.js')).reviewReport,
};
