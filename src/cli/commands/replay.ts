import { Failure } from '../../common/index.js';
import { facesOf, type Snapshot, summaryJson } from '../../engine/index.js';
import { watchGame } from '../../session/watch.js';
import { findRecord, SavedGames } from '../../storage/saved-games.js';
import { withUi } from '../../terminal/open.js';
import type { CommandDefinition } from '../command.js';
import type { Context } from '../context.js';
import { exportFilm } from '../export-film.js';
import { defaultOptions, optionsIn, replayFlags } from '../flags.js';
import { printJson } from '../print.js';

export const printGame = (context: Context, snapshot: Snapshot): void =>
  printJson(context, { ...summaryJson(snapshot), dice: facesOf(snapshot) });

export const replayCommand: CommandDefinition<typeof replayFlags> = {
  description: 'play a game back, by default the latest',
  example: 'replay --pace 0.5',
  flags: replayFlags,
  async run(context, flags, [source]) {
    const found = await context.work(
      source === undefined
        ? new SavedGames(context.home).search(context.warn, () => true)
        : findRecord(context.home, source),
    );
    if (!found)
      throw new Failure('There is no saved game to replay. Play one first, or name a file.');
    const { snapshot } = found;
    if (flags.export) await exportFilm(context, flags.export, snapshot, flags);
    if (flags.json) printGame(context, snapshot);
    else if (!flags.export)
      await withUi(context, (ui) =>
        watchGame(ui, snapshot, optionsIn(flags, defaultOptions(context.stdout))),
      );
  },
};
