import { Failure } from '../../common/index.js';
import { Folder } from '../../storage/saved-games.js';
import { warn } from '../../terminal/io/exits.js';
import { withProgress } from '../../terminal/io/progress.js';
import type { Definition } from '../command.js';
import { resumeFlags } from '../flags.js';
import { startSession } from '../menu/main-menu.js';
import { openToResume, resume } from '../resuming.js';

export const resumeCommand: Definition<typeof resumeFlags> = {
  description: 'go on with an unfinished game, by default the latest',
  example: 'resume --hints',
  flags: resumeFlags,
  async run(flags, [given]) {
    const id = given ?? (await withProgress(new Folder().unfinished(warn)))?.id;
    if (id === undefined) throw new Failure('There is no unfinished game to resume.');
    const saved = await withProgress(openToResume(id));
    await startSession(flags, (session) => resume(session, saved));
  },
};
