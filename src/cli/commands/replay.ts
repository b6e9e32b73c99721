import { Failure } from '../../common/index.js';
import { facesOf, type Snapshot, summary } from '../../engine/index.js';
import { watchGame } from '../../session/watch.js';
import { findRecord, Folder } from '../../storage/saved-games.js';
import { warn } from '../../terminal/io/exits.js';
import { withProgress } from '../../terminal/io/progress.js';
import { withUi } from '../../terminal/open.js';
import type { Definition } from '../command.js';
import { exportFilm } from '../export-film.js';
import { optionsIn, replayFlags } from '../flags.js';
import { printJson } from '../print.js';

export const printGame = (snapshot: Snapshot): void =>
  printJson({ ...summary(snapshot), dice: facesOf(snapshot) });

export const replayCommand: Definition<typeof replayFlags> = {
  description: 'play a game back, by default the latest',
  example: 'replay --pace 0.5',
  flags: replayFlags,
  async run(flags, [source]) {
    const found = await withProgress(
      source === undefined ? new Folder().search(warn, () => true) : findRecord(source),
    );
    if (!found)
      throw new Failure('There is no saved game to replay. Play one first, or name a file.');
    const { snapshot } = found;
    if (flags.export) await exportFilm(flags.export, snapshot, flags);
    if (flags.json) printGame(snapshot);
    else if (!flags.export) await withUi((ui) => watchGame(ui, snapshot, optionsIn(flags)));
  },
};
