// Finds one person's games, without reading everybody's in full.
import type { Work } from '../common/index.js';
import { isOver, isSamePerson, type Snapshot } from '../engine/index.js';
import type { Home } from '../storage/home.js';
import type { RecordSummary } from '../storage/quick-read.js';
import { ifReadable, isSameGame, type SavedGame, type SavedGames } from '../storage/saved-games.js';
import { type Part, partsIn } from './parts.js';

export const hasName = ({ names }: RecordSummary, name: string): boolean =>
  names.some((other) => isSamePerson(other, name));

export const partsOfPerson = (parts: readonly Part[], name: string): Part[] =>
  parts.filter((part) => !part.strategy && isSamePerson(part.name, name));

/** Reads the games whose summaries fit until `stopsAt` is true, and gives whether it was. */
export function* searchWhere(
  folder: SavedGames,
  fits: (summary: RecordSummary) => boolean,
  stopsAt: (saved: SavedGame) => boolean | void,
): Work<boolean> {
  const ids = [...(yield* folder.summariesWhere(fits)).keys()];
  return (yield* folder.search(() => undefined, stopsAt, ids)) !== undefined;
}

/** Gives everybody's parts in the games with these IDs, apart from the game `except`. */
export function* readParts(folder: SavedGames, ids: string[], except?: Snapshot): Work<Part[]> {
  const parts: Part[] = [];
  function add({ id, snapshot }: SavedGame) {
    if (!except || !isSameGame(snapshot, except)) parts.push(...partsIn(snapshot, id));
  }
  yield* folder.search(() => undefined, add, ids);
  return parts;
}

/**
 * Whether a person has this name in a saved game other than `now`. A finished game counts as one of
 * the others, since a change of name comes too late for it.
 */
export function* isNamedInOtherGames(home: Home, name: string, now: Snapshot): Work<boolean> {
  const keepsName = ({ snapshot }: SavedGame) =>
    (isOver(now) || !isSameGame(snapshot, now)) &&
    snapshot.members.some((member) => !member.strategy && isSamePerson(member.name, name));
  const fits = (summary: RecordSummary) => hasName(summary, name);
  return (yield* ifReadable(home, (folder) => searchWhere(folder, fits, keepsName))) === true;
}
