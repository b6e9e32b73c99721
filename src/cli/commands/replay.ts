import { facesOf, Failure, type Given, type Snapshot, summary } from '../../engine/index.js';
import { watchGame } from '../../session/loop.js';
import { findRecord, Folder } from '../../storage/folder.js';
import { complain } from '../../terminal/io/exits.js';
import { withProgress } from '../../terminal/io/progress.js';
import { withFront } from '../../terminal/open.js';
import { comfortsIn, replayFlags } from '../flags.js';
import { printJson } from '../print.js';

export const printGame = (snapshot: Snapshot): void =>
  printJson({ ...summary(snapshot), dice: facesOf(snapshot) });

export async function replay(
  source: string | undefined,
  flags: Given<typeof replayFlags>,
): Promise<void> {
  const found = await withProgress(
    source === undefined ? new Folder().search(complain, () => true) : findRecord(source),
  );
  if (!found)
    throw new Failure('There is no saved game to replay. Play one first, or name a file.');
  const { snapshot } = found;
  if (flags.export) await (await import('../film.js')).exportFilm(flags.export, snapshot, flags);
  if (flags.json) printGame(snapshot);
  else if (!flags.export) await withFront((front) => watchGame(front, snapshot, comfortsIn(flags)));
}
