import type { CommandDefinition } from '../command.js';
import { resumeFlags } from '../flags.js';
import { startSession } from '../menu/main-menu.js';
import { openToResume, resume } from '../resuming.js';

export const resumeCommand: CommandDefinition<typeof resumeFlags> = {
  description: 'go on with an unfinished game, by default the latest',
  example: 'resume --hints',
  flags: resumeFlags,
  async run(context, flags, [id]) {
    const saved = await context.work(openToResume(context, id));
    await startSession(context, flags, (session) => resume(session, saved));
  },
};
