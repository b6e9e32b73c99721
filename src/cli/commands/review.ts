// The review of a game, and what the coach says in the menu after a game.
import { Failure, type Work } from '../../common/index.js';
import { isOver, type Snapshot } from '../../engine/index.js';
import { asPig } from '../../games/pig/index.js';
import { isRatedFor, isRatedTable } from '../../games/pig/rated.js';
import type { Pig } from '../../games/pig/rules.js';
import { reviewPages } from '../../games/pig/ui/review-pages.js';
import { reviewReport } from '../../games/pig/ui/review-report.js';
import { verdictOn } from '../../games/pig/ui/verdict.js';
import type { Coaching } from '../../session/session.js';
import type { Ui } from '../../session/ui.js';
import { findRecord, type SavedGame, SavedGames } from '../../storage/saved-games.js';
import type { CommandDefinition } from '../command.js';
import type { Context } from '../context.js';
import { reportFlags } from '../flags.js';
import { print } from '../print.js';
import { practiceAfter } from './practice.js';

export function whyNoReview(snapshot: Snapshot): string | undefined {
  const { setup, players } = snapshot;
  const { title, moves } = setup.game;
  if (moves.length === 1) return `${title} has no choices to review. Only the dice decide it.`;
  if (!asPig(snapshot)) return `${title} has no review.`;
  if (players.length > 2)
    return `Exact chances need two seats, so a game with ${players.length} has no review.`;
}

/** The game with Pig's own types. It throws if the game has no review. */
function gameToReview(snapshot: Snapshot): Snapshot<Pig> {
  const [game, refusal] = [asPig(snapshot), whyNoReview(snapshot)];
  if (!game || refusal) throw new Failure(refusal);
  return game;
}

export async function showReview(context: Context, ui: Ui, snapshot: Snapshot): Promise<void> {
  const game = gameToReview(snapshot);
  const pages = await ui.workUnlessLeft(reviewPages(game));
  const canPractise = game.players.some((_, seat) => isRatedFor(game, seat));
  if (await ui.showPages({ ...pages, action: canPractise ? 'Practice' : undefined }))
    await practiceAfter(context, ui, snapshot);
}

export async function coachingFor(context: Context, ui: Ui, finished: Snapshot): Promise<Coaching> {
  const game = asPig(finished);
  return {
    verdict: game && isRatedTable(game.setup) ? await ui.work(verdictOn(game)) : undefined,
    review: whyNoReview(finished) ? undefined : () => showReview(context, ui, finished),
  };
}

function* latestToReview({ home, warn }: Context): Work<SavedGame> {
  let advice = 'Play one first.';
  const found = yield* new SavedGames(home).search(warn, ({ snapshot }) => {
    if (!isOver(snapshot) || !asPig(snapshot)) return false;
    advice = whyNoReview(snapshot) ?? advice;
    return !whyNoReview(snapshot);
  });
  if (!found) throw new Failure(`There is no finished game of Pig to review. ${advice}`);
  return found;
}

export const reviewCommand: CommandDefinition<typeof reportFlags> = {
  description: 'grade each choice in a game of Pig, by default the latest finished one',
  example: 'review',
  flags: reportFlags,
  async run(context, flags, [source]) {
    const { snapshot } = await context.work(
      source === undefined ? latestToReview(context) : findRecord(context.home, source),
    );
    await print(context, reviewReport(gameToReview(snapshot)), flags);
  },
};
