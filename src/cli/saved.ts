// The commands that read saved games: history, stats and review.
import { Failure } from '../core/errors.js';
import { isOver } from '../core/play.js';
import { gatherStats } from '../core/stats.js';
import {
  findRecord,
  latestIds,
  latestSaved,
  type SavedGame,
  savedGames,
  savedIds,
} from '../storage/library.js';
import { complain } from '../terminal/exits.js';
import { withProgress } from '../terminal/progress.js';
import type { Flags } from './flags.js';
import { historyReport } from './history-report.js';
import { print } from './print.js';
import { statsReport } from './stats-report.js';

export async function history(flags: Flags): Promise<void> {
  const ids = latestIds();
  const limit = flags.all ? Infinity : (flags.limit ?? 20);
  print(await withProgress(historyReport(savedGames(ids, complain), limit, ids.length)), flags);
}

export async function stats(flags: Flags): Promise<void> {
  const ids = savedIds();
  print(statsReport(await withProgress(gatherStats(savedGames(ids, complain), ids.length))), flags);
}

const canReview = ({ play }: SavedGame) => isOver(play) && 'loadReview' in play.setup.game;

export async function review(source: string | undefined, flags: Flags): Promise<void> {
  const found = source === undefined ? latestSaved(complain, canReview) : findRecord(source);
  if (!found) throw new Failure('There is no finished game of Pig to review. Play one first.');
  const { game } = found.record.setup;
  if (!game.loadReview)
    throw new Failure(`${game.title} has no choices to review. Only the dice decide it.`);
  print(await withProgress((await game.loadReview())(found.record)), flags);
}
