import { Failure } from '../../common/index.js';
import { SavedGames } from '../../storage/saved-games.js';
import type { CommandDefinition } from '../command.js';
import { resumeFlags } from '../flags.js';
import { startSession } from '../menu/main-menu.js';
import { openToResume, resume } from '../resuming.js';

export const resumeCommand: CommandDefinition<typeof resumeFlags> = {
  description: 'go on with an unfinished game, by default the latest',
  example: 'resume --hints',
  flags: resumeFlags,
  async run(context, flags, [given]) {
    const id =
      given ??
      (await context.work(new SavedGames(context.home).latestUnfinished(context.warn)))?.id;
    if (id === undefined) throw new Failure('There is no unfinished game to resume.');
    const saved = await context.work(openToResume(context, id));
    await startSession(context, flags, (session) => resume(session, saved));
  },
};
