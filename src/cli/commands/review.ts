import { Failure, type Given, isOver, whyNoReview } from '../../engine/index.js';
import { findRecord, Folder, type SavedGame } from '../../storage/folder.js';
import { complain } from '../../terminal/io/exits.js';
import { withProgress } from '../../terminal/io/progress.js';
import { reportFlags } from '../flags.js';
import { print } from '../print.js';

export async function review(
  source: string | undefined,
  flags: Given<typeof reportFlags>,
  titles: string,
): Promise<void> {
  let passedOver = 'Play one first.';
  function canReview({ snapshot }: SavedGame) {
    if (!isOver(snapshot) || !snapshot.setup.game.loadReview) return false;
    const refusal = whyNoReview(snapshot);
    passedOver = refusal ?? passedOver;
    return !refusal;
  }
  const found = await withProgress(
    source === undefined ? new Folder().search(complain, canReview) : findRecord(source),
  );
  if (!found) throw new Failure(`There is no finished game of ${titles} to review. ${passedOver}`);
  const { snapshot } = found;
  const refusal = whyNoReview(snapshot);
  if (refusal) throw new Failure(refusal);
  await print((await snapshot.setup.game.loadReview!())(snapshot), flags);
}
