import { BadValue } from '../../common/index.js';
import { limits, settingsFor } from '../../engine/index.js';
import { doubles } from '../../games/doubles/index.js';
import { oddsReport } from '../../games/doubles/ui/odds-report.js';
import { pig } from '../../games/pig/index.js';
import { chartReport, positionReport } from '../../games/pig/ui/odds-report.js';
import type { CommandDefinition } from '../command.js';
import { reportFlags, spreadsheetFlags } from '../flags.js';
import { print } from '../print.js';
import { settingFlags, switchFlag, wholeFlag } from '../typed-flags.js';

const pigFlags = {
  score: wholeFlag('--score <n>', 'your banked points (default: 0)', 0, 999),
  against: wholeFlag('--against <n>', "your opponent's banked points (default: 0)", 0, 999),
  turn: wholeFlag('--turn <n>', 'the points in your hand (default: 0)', 0, 6 * limits.steps),
  ...settingFlags(pig),
  chart: switchFlag('--chart', 'show when to stand, for all scores').conflicts([
    'score',
    'against',
    'turn',
  ]),
  ...spreadsheetFlags,
};

export const pigOddsCommand: CommandDefinition<typeof pigFlags> = {
  description: 'show the best move in a position, and the chances',
  example: 'odds pig --score 41 --against 49 --turn 22',
  flags: pigFlags,
  run(context, flags) {
    const { score = 0, against = 0, turn = 0, chart, json, csv } = flags;
    const settings = settingsFor(pig, flags);
    if (csv && !chart) throw new BadValue('--csv needs --chart.');
    if (Math.max(score, against) >= settings.goal)
      throw new BadValue(
        `--score and --against must be below the goal of ${settings.goal}, or the game is over.`,
      );
    if (chart) return print(context, chartReport(settings, Boolean(json ?? csv)), flags);
    return print(
      context,
      positionReport({ score, opponentScore: against, turnTotal: turn }, settings),
      flags,
    );
  },
};

export const doublesOddsCommand: CommandDefinition<typeof reportFlags> = {
  description: 'show the chance of each ending',
  example: 'odds doubles --double-five blank',
  flags: { ...settingFlags(doubles), ...reportFlags },
  run: (context, flags) => print(context, oddsReport(settingsFor(doubles, flags)), flags),
};

export const oddsGroup: CommandDefinition<typeof reportFlags> = {
  description: 'show exact chances in either game',
  example: pigOddsCommand.example,
  flags: reportFlags,
};
