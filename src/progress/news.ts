// What a game has changed for the people in it. That is the difference between their progress with
// the game and without it.
import type { Work } from '../common/index.js';
import type { Snapshot } from '../engine/index.js';
import { gamesForALevel, levelAfter, levels } from '../games/pig/coach/level.js';
import { gamesRated } from '../games/pig/rated.js';
import type { Home } from '../storage/home.js';
import { ifReadable, type SavedGames } from '../storage/saved-games.js';
import type { NewBest, ProgressNews } from '../view/index.js';
import { figuresOf, isSameAchievement } from './figures.js';
import { partsForLevel, ratingsOf } from './level.js';
import { type Part, partsIn } from './parts.js';
import { hasName, partsOfPerson, readParts } from './search.js';

/** Gives the bests that `part` has raised, each with the value before it if there was one. */
function raisedBests(part: Part, others: readonly Part[]) {
  const without = figuresOf(others).achieved;
  return figuresOf([...others, part]).achieved.flatMap((best) => {
    const before = without.find((other) => isSameAchievement(other, best))?.value;
    return best.kind === 'best' && best.value > (before ?? -Infinity) ? { ...best, before } : [];
  });
}

/** Somebody's first value has nothing before it, and so beats nothing. */
const newBests = (part: Part, others: readonly Part[]): NewBest[] =>
  raisedBests(part, others).flatMap(({ before, ...best }) =>
    before === undefined ? [] : { ...best, kind: 'best', name: part.name, before },
  );

function* levelNews(
  home: Home,
  finished: Snapshot,
  part: Part,
  others: Part[],
): Work<ProgressNews[]> {
  const { name, isRated } = part;
  if (!isRated) return [];
  const ratings = yield* ratingsOf(home, [...others, part], finished);
  const level = levelAfter(ratings);
  if (level === undefined)
    return [{ kind: 'no-level-yet', name, gamesLeft: gamesForALevel - ratings.length }];
  const before = levelAfter(yield* ratingsOf(home, others));
  if (before !== undefined && level <= before) return [];
  return [{ kind: 'level', name, level: levels[level]!.name, isFirst: before === undefined }];
}

/** Whether games that began before `unreadFrom` could still change the person's news. */
function needsOlderGames(part: Part, others: readonly Part[], unreadFrom: number): boolean {
  const recent = partsForLevel(others).filter(({ startedAt }) => startedAt > unreadFrom);
  return raisedBests(part, others).length > 0 || (part.isRated && recent.length < gamesRated);
}

/**
 * Reads the people's other games from the latest back, and stops once older ones cannot matter.
 * The games on one seed are read together, because only the first of them counts.
 */
function* readOtherParts(
  folder: SavedGames,
  finished: Snapshot,
  own: readonly Part[],
): Work<Part[]> {
  const { game, seed } = finished.setup;
  const summaries = yield* folder.summariesWhere(
    (summary) => summary.game === game.name && own.some(({ name }) => hasName(summary, name)),
  );
  let unread = [...summaries]
    .map(([id, { seed, startedAt }]) => ({
      id,
      seed: seed.normalize(),
      startedAt: Date.parse(startedAt),
    }))
    .sort((a, b) => b.startedAt - a.startedAt);
  let parts: Part[] = [];
  // Each round reads twice as many, so that counting the figures again takes little of the time.
  for (let count = 2; unread.length > 0; count *= 2) {
    const seeds = new Set([seed, ...unread.slice(0, count).map((each) => each.seed)]);
    const ids = unread.filter((each) => seeds.has(each.seed)).map(({ id }) => id);
    parts = parts.concat(yield* readParts(folder, ids, finished));
    unread = unread.filter((each) => !seeds.has(each.seed));
    const unreadFrom = unread[0]?.startedAt ?? -Infinity;
    if (!own.some((part) => needsOlderGames(part, partsOfPerson(parts, part.name), unreadFrom)))
      break;
  }
  return parts;
}

/** A first win on the ladder is not among this news, because the menu has to wait for that one. */
export function* progressNewsOf(home: Home, finished: Snapshot): Work<ProgressNews[]> {
  const own = partsIn(finished).filter(({ strategy }) => !strategy);
  const parts = yield* ifReadable(home, (folder) => readOtherParts(folder, finished, own));
  if (!parts) return [];
  const news = [];
  for (const part of own) {
    const others = partsOfPerson(parts, part.name);
    news.push(...newBests(part, others), ...(yield* levelNews(home, finished, part, others)));
  }
  return news;
}
