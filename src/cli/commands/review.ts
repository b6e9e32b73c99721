// The review of a game, and what else is made of reviews: the verdict after a game, and ratings.
import {
  Failure,
  isOver,
  peopleAmong,
  personKey,
  type Report,
  type Snapshot,
  type Work,
} from '../../engine/index.js';
import { solved } from '../../games/pig/coach/solver.js';
import { asPig, pig } from '../../games/pig/index.js';
import { isRated, rated } from '../../games/pig/settings.js';
import { Rating } from '../../games/pig/ui/rating.js';
import { reviewReport } from '../../games/pig/ui/review-report.js';
import { verdict } from '../../games/pig/ui/verdict.js';
import type { Coaching } from '../../session/session.js';
import type { Ui } from '../../session/ui.js';
import { findRecord, Folder, type SavedGame } from '../../storage/folder.js';
import { warn } from '../../terminal/io/exits.js';
import { withProgress } from '../../terminal/io/progress.js';
import type { Definition } from '../command.js';
import { reportFlags } from '../flags.js';
import { print } from '../print.js';
import { practiceAfter } from './practice.js';

export function whyNoReview(snapshot: Snapshot): string | undefined {
  const { setup, players } = snapshot;
  if (!asPig(snapshot))
    return `${setup.game.title} has no choices to review. Only the dice decide it.`;
  if (players.length > 2)
    return `Exact chances need two seats, so a game with ${players.length} has no review.`;
}

function reviewOf(snapshot: Snapshot): Work<Report> {
  const refusal = whyNoReview(snapshot);
  if (refusal) throw new Failure(refusal);
  return reviewReport(asPig(snapshot)!);
}

/** A person in a rated game gets a word from the coach, and can practise its mistakes. */
function isCoached(snapshot: Snapshot): boolean {
  const game = asPig(snapshot);
  return game !== undefined && isRated(game) && peopleAmong(game.players) > 0;
}

export async function showReview(ui: Ui, snapshot: Snapshot): Promise<void> {
  const report = await ui.work(reviewOf(snapshot));
  if (await ui.read(report, isCoached(snapshot) ? 'Practice' : undefined))
    await practiceAfter(ui, snapshot);
}

export async function coachingFor(ui: Ui, finished: Snapshot): Promise<Coaching> {
  return {
    verdict: isCoached(finished) ? await ui.work(verdict(asPig(finished)!)) : undefined,
    review: whyNoReview(finished) ? undefined : () => showReview(ui, finished),
  };
}

/** Rates everybody in the games that it is given, which must come the latest first. */
export function* openRatings() {
  const odds = yield* solved(rated);
  const ratings = new Map<string, Rating>();
  return {
    add(snapshot: Snapshot) {
      const game = asPig(snapshot);
      if (!game || !isRated(game)) return;
      game.players.forEach(({ name, strategy }, seat) => {
        if (strategy) return;
        if (!ratings.has(personKey(name))) ratings.set(personKey(name), new Rating(odds));
        ratings.get(personKey(name))!.add(game, seat);
      });
    },
    of: (player: { game: string; name: string; strategy: string | null }) =>
      player.game === pig.name && !player.strategy
        ? ratings.get(personKey(player.name))
        : undefined,
  };
}

function* latestToReview(): Work<SavedGame> {
  let advice = 'Play one first.';
  const found = yield* new Folder().search(warn, ({ snapshot }) => {
    if (!isOver(snapshot) || !asPig(snapshot)) return false;
    advice = whyNoReview(snapshot) ?? advice;
    return !whyNoReview(snapshot);
  });
  if (!found) throw new Failure(`There is no finished game of Pig to review. ${advice}`);
  return found;
}

export const reviewCommand: Definition<typeof reportFlags> = {
  description: 'grade each choice in a game of Pig, by default the latest finished one',
  example: 'review',
  flags: reportFlags,
  async run(flags, [source]) {
    const { snapshot } = await withProgress(
      source === undefined ? latestToReview() : findRecord(source),
    );
    await print(reviewOf(snapshot), flags);
  },
};
