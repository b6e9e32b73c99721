import { BadValue, gameCommand, limits, wholeFlag, withDefaults } from '../../../engine/index.js';
import { settings } from '../settings.js';

const odds = gameCommand({
  under: 'odds',
  usage: 'pig',
  about: 'the chances in a position, with perfect play',
  example: 'odds pig --score 41 --against 49 --turn 22',
  flags: {
    score: wholeFlag('--score <n>', 'your banked points (default: 0)', 0, 999),
    against: wholeFlag('--against <n>', "your opponent's banked points (default: 0)", 0, 999),
    turn: wholeFlag('--turn <n>', 'the points in your hand (default: 0)', 0, 6 * limits.steps),
    ...settings,
    chart: {
      flag: '--chart',
      help: 'show when to stand, for all scores',
      conflicts: ['score', 'against', 'turn'],
    },
  },
  async run({ score = 0, against = 0, turn = 0, chart, ...given }, { json }) {
    const { goal } = withDefaults(settings, given);
    if (score >= goal || against >= goal) {
      throw new BadValue(
        `--score and --against must be below the goal of ${goal}, or the game is over.`,
      );
    }
    const { chartReport, positionReport } = await import('./odds-report.js');
    if (chart) return chartReport(goal, json);
    return positionReport({ score, opponentScore: against, turnTotal: turn, goal });
  },
});

const match = gameCommand({
  usage: 'match <strategy...>',
  about: 'exact chances of Pig strategies against each other',
  example: 'match classic keep-pace optimal hold:15..30',
  notes: `Name 2 to ${limits.strategies} strategies: classic, keep-pace, optimal, hold:N, a range such as
hold:15..30, or a .js or .mjs file of your own. Such a file is a program, and
runs with your rights.`,
  flags: settings,
  async run(given, call) {
    const entrants = await (await import('./entrants.js')).loadEntrants(call);
    const { matchReport } = await import('./match-report.js');
    return matchReport(entrants, withDefaults(settings, given).goal);
  },
});

export const commands = [odds, match];
