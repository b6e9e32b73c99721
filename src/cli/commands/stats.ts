import type { Work } from '../../common/index.js';
import { gatherStatistics } from '../../progress/statistics.js';
import type { Report } from '../../render/index.js';
import type { CommandDefinition } from '../command.js';
import type { Context } from '../context.js';
import { reportFlags } from '../flags.js';
import { print } from '../print.js';
import { statsReport } from '../progress/stats-report.js';

function* gatherReport({ home, warn }: Context): Work<Report> {
  return statsReport(yield* gatherStatistics(home, warn));
}

export const statsCommand: CommandDefinition<typeof reportFlags> = {
  description: "show each player's level, bests and results, and test the dice",
  example: 'stats',
  flags: reportFlags,
  run: (context, flags) => print(context, gatherReport(context), flags),
};
