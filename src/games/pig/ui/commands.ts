import { BadValue, gameCommand, limits, settingsFor, wholeFlag } from '../../../engine/index.js';
import { clash, settings } from '../settings.js';

const odds = gameCommand({
  under: 'odds',
  usage: 'pig',
  hasCsv: true,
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
  async run({ score = 0, against = 0, turn = 0, chart, ...given }, { format }) {
    const rules = settingsFor({ settings, clash }, given);
    const { goal } = rules;
    if (format === 'csv' && !chart) throw new BadValue('--csv needs --chart.');
    if (score >= goal || against >= goal) {
      throw new BadValue(
        `--score and --against must be below the goal of ${goal}, or the game is over.`,
      );
    }
    const { chartReport, positionReport } = await import('./odds-report.js');
    if (chart) return chartReport(rules, format !== 'text');
    return positionReport({ score, opponentScore: against, turnTotal: turn }, rules);
  },
});

const match = gameCommand({
  usage: 'match <strategy...>',
  about: 'exact chances of Pig strategies against each other',
  example: 'match classic keep-pace optimal hold:15..30',
  notes: `Name 2 to ${limits.strategies} strategies: classic, keep-pace, optimal, hold:N, rolls:N, a range
such as hold:15..30, a .js, .mjs or .cjs file of your own, or a folder of them.
Such a file is a program, and runs with your rights. This is a whole one:

  export default ({ score, opponentScore, turnTotal, goal, rolls, variant }) =>
    turnTotal >= 22 ? 'stand' : 'roll';`,
  flags: settings,
  hasCsv: true,
  async run(given, call) {
    const rules = settingsFor({ settings, clash }, given);
    const field = await (await import('./entrants.js')).gatherField(call, rules);
    return (await import('./match-report.js')).matchReport(field, rules);
  },
});

export const commands = [odds, match];
