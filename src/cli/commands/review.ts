import { Failure, type Given, isOver } from '../../engine/index.js';
import { findRecord, Folder, type SavedGame } from '../../storage/folder.js';
import { complain } from '../../terminal/io/exits.js';
import { withProgress } from '../../terminal/io/progress.js';
import { reportFlags } from '../flags.js';
import { print } from '../print.js';

const canReview = ({ snapshot }: SavedGame) =>
  isOver(snapshot) && 'loadReview' in snapshot.setup.game;

export async function review(
  source: string | undefined,
  flags: Given<typeof reportFlags>,
  titles: string,
): Promise<void> {
  const found = await withProgress(
    source === undefined ? new Folder().search(complain, canReview) : findRecord(source),
  );
  if (!found)
    throw new Failure(`There is no finished game of ${titles} to review. Play one first.`);
  const { title, loadReview } = found.snapshot.setup.game;
  if (!loadReview) throw new Failure(`${title} has no choices to review. Only the dice decide it.`);
  await print((await loadReview())(found.snapshot), flags);
}
