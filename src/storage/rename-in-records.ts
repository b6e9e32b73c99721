// Changes a person's name in the saved games. Each is replaced whole, and keeps its file's time.
import { BadValue, type Work } from '../common/index.js';
import { membersCalled, type Snapshot, withNameReplaced } from '../engine/index.js';
import { causeOf, readRecord } from './files.js';
import type { Home } from './home.js';
import { withLock } from './lock.js';
import { makeLines } from './record.js';
import { followLinks, replaceFile } from './replace-file.js';
import { playedAt, SavedGames, tryOpen } from './saved-games.js';

/** Why a rename would give two seats of a game one name. */
export type NameClash = 'new name taken' | 'old name shared';

export interface RenameOutcome {
  /** How many files were changed. */
  renamed: number;
  /** The IDs of the others, each with its clash, or with the cause of a failed write. */
  readonly clashes: Map<string, NameClash>;
  readonly failures: Map<string, string>;
}

const peopleCalled = (game: Snapshot, name: string) =>
  membersCalled(game, name, ({ strategy }) => strategy === null);

/** The file is read under its lock, since another window may be playing in it. */
function renameInFile(path: string, from: string, to: string): NameClash | undefined {
  return withLock(path, () => {
    const game = readRecord(path).snapshot;
    const own = peopleCalled(game, from);
    if ([...membersCalled(game, to)].some((member) => !own.has(member))) return 'new name taken';
    let text;
    try {
      text = makeLines(withNameReplaced(game, from, to)).join('');
    } catch (error) {
      if (error instanceof BadValue) return 'old name shared';
      throw error;
    }
    replaceFile(path, text, { changedAt: playedAt(path) });
  });
}

/** Copies of a game are renamed too. A damaged file is left alone. */
export function* renameInGames(home: Home, from: string, to: string): Work<RenameOutcome> {
  const outcome: RenameOutcome = { renamed: 0, clashes: new Map(), failures: new Map() };
  const { ids } = new SavedGames(home);
  for (const [index, id] of ids.entries()) {
    yield index / ids.length;
    const saved = tryOpen(home, id);
    if (!saved || peopleCalled(saved.snapshot, from).size === 0) continue;
    try {
      const clash = renameInFile(followLinks(home.pathOf(id)), from, to);
      if (clash) outcome.clashes.set(id, clash);
      else outcome.renamed++;
    } catch (error) {
      outcome.failures.set(id, causeOf(error));
    }
  }
  return outcome;
}
