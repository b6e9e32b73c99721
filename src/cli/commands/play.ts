import type { Game } from '../../engine/index.js';
import { startGames } from '../../session/session.js';
import { openRecordFile } from '../../storage/destinations.js';
import type { CommandDefinition } from '../command.js';
import { playFlags } from '../flags.js';
import { startSession } from '../menu/main-menu.js';
import { setUp } from '../open-setup.js';
import { namesEverybody, tableToPlay, withoutSeatFlags } from '../table-from-flags.js';

export const playCommand = (game: Game): CommandDefinition<ReturnType<typeof playFlags>> => ({
  description: `play ${game.title}: ${game.summary}`,
  example: `${game.name} ${game.example}`,
  notes: game.challenge?.help,
  flags: playFlags(game),
  async run(context, flags) {
    const flagsTable = tableToPlay(game, withoutSeatFlags(flags));
    const needsSetup = context.stdin.isTTY && !flags.yes && !namesEverybody(flagsTable, flags);
    const table = needsSetup ? undefined : tableToPlay(game, flags);
    const file =
      flags.record === undefined
        ? undefined
        : await context.work(openRecordFile(context.home, flags.record, flags.seed));
    return startSession(context, flags, async (session) => {
      if (table) session.table = table;
      else await setUp(session, game, flags);
      await startGames(session, flags.dice, (start) => session.records.open(start, { file }));
    });
  },
});
