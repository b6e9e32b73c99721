import { facesOf, Failure, type Given, type Snapshot, summary } from '../../engine/index.js';
import { runGame } from '../../session/loop.js';
import { findRecord, latestSaved } from '../../storage/folder.js';
import { complain } from '../../terminal/io/exits.js';
import { withFront } from '../../terminal/open.js';
import { paceOf, replayFlags } from '../flags.js';
import { printJson } from '../print.js';

export const printGame = (snapshot: Snapshot): void =>
  printJson({ ...summary(snapshot), dice: facesOf(snapshot) });

export async function replay(
  source: string | undefined,
  flags: Given<typeof replayFlags>,
): Promise<void> {
  const found = source === undefined ? latestSaved(complain) : findRecord(source);
  if (!found)
    throw new Failure('There is no saved game to replay. Play one first, or name a file.');
  if (flags.json) return printGame(found.snapshot);
  await withFront(async (front) =>
    front.finish(await runGame(front, found.snapshot, { pace: paceOf(flags) })),
  );
}
