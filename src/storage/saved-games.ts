// The folder of saved games: one file per game, named by its ID, and nothing to keep in step.
import { readdirSync, statSync } from 'node:fs';
import { Failure, firstFew, listed, type Work } from '../common/index.js';
import {
  canGoOn,
  hasFileSeat,
  isBetweenGames,
  isOver,
  type Snapshot,
  withoutLast,
} from '../engine/index.js';
import { causeOf, readRecord, type RecordFile } from './files.js';
import { type Home, recordExtension } from './home.js';
import { readSeats, type RecordSeats, type RecordSummary, summarizeRecord } from './quick-read.js';
import { courseOf } from './same-game.js';

export interface SavedGame extends RecordFile {
  readonly id: string;
}

type Warn = (message: string) => void;

function statOf(path: string) {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

const open = (home: Home, id: string): SavedGame => ({ id, ...readRecord(home.pathOf(id)) });

export function tryOpen(home: Home, id: string, warn?: Warn): SavedGame | undefined {
  try {
    return open(home, id);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    warn?.(`Skipped a damaged file. ${error.message}`);
  }
}

/** A game or series that was left for a new one goes on from just before that. */
export function asResumable(saved: SavedGame): SavedGame | undefined {
  if (hasFileSeat(saved.snapshot.players)) return undefined;
  const snapshot = withoutLast(saved.snapshot, 'abandon');
  return canGoOn(snapshot) || isBetweenGames(snapshot) ? { ...saved, snapshot } : undefined;
}

/** The ID in the name of a copy, such as `abc123 (1)` or `abc123.sync-conflict-20261225`. */
const originalOf = (id: string): string => id.split(/[^a-z\d]/i)[0]!;

/** When a game was last played, in seconds. It is rounded, so that a file can be given the very same time. */
export const playedAt = (path: string): number =>
  Math.round(100 * (statOf(path)?.mtimeMs ?? 0)) / 100_000;

/** All the copies of a game have the same time and seed. */
const gameKey = ({ startedAt, seed }: Pick<RecordSummary, 'startedAt' | 'seed'>) =>
  `${startedAt} ${seed.normalize()}`;

/** What the outlines of all the records say. */
interface Index {
  readonly closed: Set<string>;
  /** The IDs for each `gameKey`, the shortest first. */
  readonly copies: Map<string, string[]>;
  /** The latest game of each series, by the time at which the series started. */
  readonly series: Map<string, { game: number; id: string }>;
}

/** The ID of the latest game in a finished game's series, if that is a later one. */
function laterGameIn(index: Index, snapshot: Snapshot): string | undefined {
  const { series } = snapshot.setup;
  if (!series || !isOver(snapshot)) return undefined;
  const latest = index.series.get(series.startedAt);
  return latest && latest.game > series.game ? latest.id : undefined;
}

/** The saved games as they are now. Each is read only when it is needed. */
export class SavedGames {
  readonly ids: readonly string[];
  private index?: Index;
  private readonly signatures = new Map<string, string>();

  constructor(private readonly home: Home) {
    try {
      this.ids = readdirSync(home.path)
        .filter((name) => name.endsWith(recordExtension))
        .map((name) => name.slice(0, -recordExtension.length));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT')
        throw new Failure(`Cannot read the saved games in ${home.path}: ${causeOf(error)}.`);
      this.ids = [];
    }
  }

  /**
   * Goes through the games, the one last played first, and gives the first that `stopsAt`. A game
   * comes once however many copies it has. A damaged file is named, skipped and left alone.
   */
  *search(
    warn: Warn,
    stopsAt: (saved: SavedGame) => boolean | void,
    ids = this.ids,
  ): Work<SavedGame | undefined> {
    const seen = new Set<string>();
    let searched = 0;
    for (const savedTogether of yield* this.groupedByTime(ids)) {
      for (const id of yield* this.lastStartedFirst(savedTogether)) {
        yield searched++ / ids.length;
        const saved = tryOpen(this.home, id, warn);
        if (!saved || (yield* this.bestCopy(saved)) !== id) continue;
        const game = gameKey(saved.snapshot.setup) + courseOf(saved.snapshot);
        if (!seen.has(game) && stopsAt(saved)) return saved;
        seen.add(game);
      }
    }
    return undefined;
  }

  /** The IDs that are worth a `search`, told without playing the records through. */
  *idsWhere(fits: (seats: RecordSeats) => boolean): Work<string[]> {
    const ids = [];
    for (const [index, id] of this.ids.entries()) {
      yield index / this.ids.length;
      const seats = readSeats(this.home.pathOf(id));
      if (seats && fits(seats)) ids.push(id);
    }
    return ids;
  }

  *latestUnfinished(warn: Warn): Work<SavedGame | undefined> {
    const index = yield* this.readIndex();
    const isOpen = ({ snapshot }: SavedGame) =>
      !hasFileSeat(snapshot.players) &&
      (canGoOn(snapshot) || (isBetweenGames(snapshot) && !laterGameIn(index, snapshot)));
    const ids = this.ids.filter((id) => !index.closed.has(id));
    return yield* this.search(warn, isOpen, ids);
  }

  *laterGame(snapshot: Snapshot): Work<string | undefined> {
    return snapshot.setup.series && laterGameIn(yield* this.readIndex(), snapshot);
  }

  /** Whether another file here has all of this game. */
  *hasCopyOf({ snapshot, fileVersion }: RecordFile): Work<boolean> {
    const { copies } = yield* this.readIndex();
    const played = courseOf(withoutLast(snapshot, 'abandon'));
    return (copies.get(gameKey(snapshot.setup)) ?? [])
      .flatMap((id) => tryOpen(this.home, id) ?? [])
      .some(
        (copy) => copy.fileVersion !== fileVersion && courseOf(copy.snapshot).startsWith(played),
      );
  }

  /** Any unambiguous start of an ID will do, in either letter case. */
  *find(start: string, missing = `No saved game has the ID "${start}".`): Work<SavedGame> {
    const fitting = new Set(
      this.ids.includes(start)
        ? [start]
        : this.ids.filter((id) => start !== '' && id.toLowerCase().startsWith(start.toLowerCase())),
    );
    const matches = [...fitting].filter(
      (id) => originalOf(id) === id || !fitting.has(originalOf(id)),
    );
    const [id] = matches;
    if (id === undefined) throw new Failure(`${missing} The history command lists the IDs.`);
    if (matches.length > 1)
      throw new Failure(`"${start}" could be ${listed(firstFew(matches))}. Give more of the ID.`);
    const saved = open(this.home, id);
    const best = yield* this.bestCopy(saved);
    return best === id ? saved : open(this.home, best);
  }

  /** The IDs of the files that were last changed at each time, the latest time first. */
  private *groupedByTime(ids: readonly string[]): Work<string[][]> {
    const groups = new Map<number, string[]>();
    for (const id of ids) {
      const time = playedAt(this.home.pathOf(id));
      if (!groups.has(time)) groups.set(time, []);
      groups.get(time)!.push(id);
      yield 0;
    }
    return [...groups].sort(([a], [b]) => b - a).map(([, group]) => group);
  }

  /** A script can play several games within one tick of the disk's clock, which gives them all one time. */
  private *lastStartedFirst(ids: string[]): Work<string[]> {
    if (ids.length === 1) return ids;
    const games = [];
    for (const id of ids) {
      const summary = summarizeRecord(this.home.pathOf(id));
      games.push({ id, start: summary ? gameKey(summary) : '' });
      yield 0;
    }
    return games.sort((a, b) => b.start.localeCompare(a.start)).map(({ id }) => id);
  }

  private *readIndex(): Work<Index> {
    if (this.index) return this.index;
    const index: Index = { closed: new Set(), copies: new Map(), series: new Map() };
    for (const id of this.ids.toSorted((a, b) => a.length - b.length)) {
      yield 0;
      const summary = summarizeRecord(this.home.pathOf(id));
      if (!summary) continue;
      const { isClosed, series } = summary;
      if (isClosed) index.closed.add(id);
      if (!index.copies.has(gameKey(summary))) index.copies.set(gameKey(summary), []);
      index.copies.get(gameKey(summary))!.push(id);
      if (series && series.game > (index.series.get(series.startedAt)?.game ?? 0))
        index.series.set(series.startedAt, { game: series.game, id });
    }
    return (this.index = index);
  }

  /**
   * Sync tools and people copy files. A copy that is the same as a game, or a beginning of it, is
   * that game. This gives the ID of the copy that goes furthest, and among equals the shortest ID.
   */
  private *bestCopy({ id, snapshot }: SavedGame): Work<string> {
    if (isOver(snapshot) && !snapshot.setup.series && originalOf(id) === id) return id;
    const { copies } = yield* this.readIndex();
    const own = courseOf(snapshot);
    this.signatures.set(id, own);
    let best = { id, length: 0 };
    for (const other of copies.get(gameKey(snapshot.setup)) ?? []) {
      if (!this.signatures.has(other)) {
        const copy = tryOpen(this.home, other);
        this.signatures.set(other, copy ? courseOf(copy.snapshot) : '');
        yield 0;
      }
      const signature = this.signatures.get(other)!;
      if (signature.length > best.length && signature.startsWith(own))
        best = { id: other, length: signature.length };
    }
    return best.id;
  }
}

export function* findRecord(home: Home, idOrFile: string): Work<RecordFile> {
  const isPath = /[\\/]/.test(idOrFile) || statOf(idOrFile)?.isFile();
  return isPath
    ? readRecord(idOrFile)
    : yield* new SavedGames(home).find(
        idOrFile,
        `"${idOrFile}" is neither a file nor a saved game.`,
      );
}
