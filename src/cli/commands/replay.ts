import { facesOf, Failure, type Given, type Snapshot, summary } from '../../engine/index.js';
import { runGame } from '../../session/loop.js';
import { findRecord, Folder } from '../../storage/folder.js';
import { complain } from '../../terminal/io/exits.js';
import { withProgress } from '../../terminal/io/progress.js';
import { withFront } from '../../terminal/open.js';
import { paceOf, replayFlags } from '../flags.js';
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
  if (flags.json) return printGame(found.snapshot);
  await withFront(async (front) =>
    front.finish(await runGame(front, found.snapshot, { pace: paceOf(flags) })),
  );
}
