import type { Game } from '../../engine/index.js';
import { startGames } from '../../session/session.js';
import { inFile } from '../../storage/destinations.js';
import type { Definition } from '../command.js';
import { playFlags } from '../flags.js';
import { startSession } from '../menu/main-menu.js';
import { setUp } from '../session.js';
import { namesEverybody, tableToPlay } from '../table.js';

export const playCommand = (game: Game): Definition<ReturnType<typeof playFlags>> => ({
  description: `play ${game.title}: ${game.summary}`,
  example: `${game.name} ${game.example}`,
  notes: game.challenge?.help,
  flags: playFlags(game),
  run(flags) {
    const table = tableToPlay(game, flags);
    const file = flags.record === undefined ? undefined : inFile(flags.record);
    return startSession(flags, async (session) => {
      const needsSetup = session.ui.interactive && !flags.yes && !namesEverybody(table, flags);
      if (needsSetup) await setUp(session, game, flags);
      else session.table = table;
      await startGames(session, flags.dice, (start) => session.store(start, { file }));
    });
  },
});
