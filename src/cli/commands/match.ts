import { limits, settingsFor } from '../../engine/index.js';
import { pig } from '../../games/pig/index.js';
import { namedStrategies } from '../../games/pig/strategies.js';
import { matchReport } from '../../games/pig/ui/match-report.js';
import type { CommandDefinition } from '../command.js';
import { spreadsheetFlags } from '../flags.js';
import { print } from '../print.js';
import { gatherEntrants } from '../strategy-files/entrants.js';
import { settingFlags } from '../typed-flags.js';

export const matchCommand: CommandDefinition<typeof spreadsheetFlags> = {
  description: 'rank strategies of Pig by their exact chances against each other',
  example: 'match classic keep-pace optimal hold:15..30',
  notes: `Name 2 to ${limits.strategies} strategies. Each is one of these:
  ${namedStrategies.join(', ')}
  hold:N, rolls:N, or a range such as hold:15..30
  a .js, .mjs or .cjs file of your own, or a folder of them
Such a file is a program, and runs with your rights. This is a complete file:

  export default ({ score, opponentScore, turnTotal, goal, rolls, variant }) =>
    turnTotal >= 22 ? 'stand' : 'roll';`,
  flags: { ...settingFlags(pig), ...spreadsheetFlags },
  async run(context, flags, words) {
    const settings = settingsFor(pig, flags);
    await print(
      context,
      matchReport(await gatherEntrants(context, words, settings), settings),
      flags,
    );
  },
};
