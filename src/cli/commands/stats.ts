import type { Work } from '../../common/index.js';
import type { Report } from '../../render/index.js';
import type { CommandDefinition } from '../command.js';
import type { Context } from '../context.js';
import { reportFlags } from '../flags.js';
import { print } from '../print.js';
import { gatherStatistics } from '../stats/cards.js';
import { statsReport } from '../stats/stats-report.js';

function* gatherReport({ home, warn }: Context): Work<Report> {
  return statsReport(yield* gatherStatistics(home, warn));
}

export const statsCommand: CommandDefinition<typeof reportFlags> = {
  description: "show each player's level, records and results, and test the dice",
  example: 'stats',
  flags: reportFlags,
  run: (context, flags) => print(context, gatherReport(context), flags),
};
