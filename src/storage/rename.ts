// Changes a person's name in the saved games. Each file is replaced whole, and keeps its place in History.
import {
  BadValue,
  Failure,
  membersCalled,
  type Snapshot,
  withNameReplaced,
  type Work,
} from '../engine/index.js';
import { withClaim } from './claim.js';
import { causeOf, readRecord } from './files.js';
import { Folder, pathOf, playedAt, tryOpen } from './folder.js';
import { makeLines, parseRecord } from './record.js';
import { replaceFile, targetOf } from './writer.js';

/** The IDs of the files that were renamed, and of those in which another seat has the new name. */
export interface Renamed {
  readonly done: string[];
  readonly clashing: string[];
  /** Those that could not be written, each with the cause. */
  readonly failed: Map<string, string>;
}

const peopleCalled = (game: Snapshot, name: string) =>
  membersCalled(game, name, ({ strategy }) => strategy === null);

/** The new text of a record, unless two of its players would have one name. */
function textRenamed(game: Snapshot, from: string, to: string): string | undefined {
  const own = peopleCalled(game, from);
  if ([...membersCalled(game, to)].some((member) => !own.has(member))) return undefined;
  try {
    const text = makeLines(withNameReplaced(game, from, to)).join('');
    // Reading it back finds two seats that had the old name, such as Ada and ada.
    parseRecord(Buffer.from(text), '');
    return text;
  } catch (error) {
    if (!(error instanceof BadValue || error instanceof Failure)) throw error;
  }
}

/** Gives false for a clash. The file is read under the claim, since another window may be playing in it. */
function renameInFile(path: string, from: string, to: string): boolean {
  return withClaim(path, () => {
    const text = textRenamed(readRecord(path).snapshot, from, to);
    if (text) replaceFile(path, text, { changedAt: playedAt(path) });
    return text !== undefined;
  });
}

/** Copies of a game are renamed too. A damaged file is left alone. */
export function* renameInGames(from: string, to: string): Work<Renamed> {
  const renamed: Renamed = { done: [], clashing: [], failed: new Map() };
  const { ids } = new Folder();
  for (const [index, id] of ids.entries()) {
    yield index / ids.length;
    const saved = tryOpen(id);
    if (!saved || peopleCalled(saved.snapshot, from).size === 0) continue;
    try {
      renamed[renameInFile(targetOf(pathOf(id)), from, to) ? 'done' : 'clashing'].push(id);
    } catch (error) {
      renamed.failed.set(id, causeOf(error));
    }
  }
  return renamed;
}
