import { Failure, hasFileSeat, isOver, type Snapshot, type Work } from '../../engine/index.js';
import { Folder, resumable, type SavedGame } from '../../storage/folder.js';
import { warn } from '../../terminal/io/exits.js';
import { withProgress } from '../../terminal/io/progress.js';
import type { Definition } from '../command.js';
import { resumeFlags } from '../flags.js';
import { startSession } from '../menu/main-menu.js';
import { resume } from '../session.js';
import { commandLine } from '../suggestions.js';

/** Any finished game of a series leads to its latest. */
function* find(id: string): Work<SavedGame> {
  const folder = new Folder();
  const saved = yield* folder.find(id);
  const later = yield* folder.laterGame(saved.snapshot);
  return later ? yield* folder.find(later) : saved;
}

function whyNotResumed(snapshot: Snapshot): string {
  if (isOver(snapshot)) return 'is finished';
  return hasFileSeat(snapshot.players)
    ? 'was played by a strategy file'
    : 'reached the limit on steps';
}

export const resumeCommand: Definition<typeof resumeFlags> = {
  description: 'go on with an unfinished game, by default the latest',
  example: 'resume --hints',
  flags: resumeFlags,
  async run(flags, [id]) {
    const saved = await withProgress(id === undefined ? new Folder().unfinished(warn) : find(id));
    if (!saved) throw new Failure('There is no unfinished game to resume.');
    const open = resumable(saved);
    if (!open)
      throw new Failure(
        `Game ${saved.id} ${whyNotResumed(saved.snapshot)}, so it cannot be resumed. To watch it: ${commandLine('replay', saved.id)}`,
      );
    await startSession(flags, (session) => resume(session, open));
  },
};
