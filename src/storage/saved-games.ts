// The history is a folder with one file for each game, named by its ID. It has no index file that
// could get out of step.
import { readdirSync, statSync } from 'node:fs';
import { Failure, firstFew, listed, type Work } from '../common/index.js';
import {
  canGoOn,
  type Game,
  hasFileSeat,
  isBetweenGames,
  isOver,
  type Snapshot,
  withoutLast,
} from '../engine/index.js';
import { causeOf, readRecord, readSavedBytes, type RecordFile } from './files.js';
import { type Home, recordExtension } from './home.js';
import { type RecordSummary, summarizeRecord } from './quick-read.js';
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

const open = (home: Home, id: string): SavedGame => ({
  id,
  ...readRecord(home.pathOf(id), readSavedBytes(home, id)),
});

export function tryOpen(home: Home, id: string, warn?: Warn): SavedGame | undefined {
  try {
    return open(home, id);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    warn?.(`Skipped a damaged file. ${error.message}`);
  }
}

/**
 * Gives the game as Resume would go on with it, if it can. An abandoned game or series goes on from
 * just before it was abandoned.
 */
export function asResumable(saved: SavedGame): SavedGame | undefined {
  if (hasFileSeat(saved.snapshot.players)) return undefined;
  const snapshot = withoutLast(saved.snapshot, 'abandon');
  return canGoOn(snapshot) || isBetweenGames(snapshot) ? { ...saved, snapshot } : undefined;
}

/** Gives the ID in the name of a copy, such as `abc123 (1)` or `abc123.sync-conflict-20261225`. */
const originalOf = (id: string): string => id.split(/[^a-z\d]/i)[0]!;

/**
 * Gives the time at which a file was last changed, in seconds. It is rounded, so that another file
 * can be given exactly the same time.
 */
export const playedAt = (path: string): number =>
  Math.round(100 * (statOf(path)?.mtimeMs ?? 0)) / 100_000;

/** All the copies of a game have the same key, since they have the same time and seed. */
export const gameKey = ({ startedAt, seed }: Pick<RecordSummary, 'startedAt' | 'seed'>) =>
  `${startedAt} ${seed.normalize()}`;

export const isSameGame = (one: Snapshot, other: Snapshot): boolean =>
  gameKey(one.setup) === gameKey(other.setup);

/** No file has a later time than this many seconds. */
const latestTime = 1e12;

function idsOfFiles(home: Home): string[] {
  try {
    return readdirSync(home.path)
      .filter((name) => name.endsWith(recordExtension))
      .map((name) => name.slice(0, -recordExtension.length));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return [];
    throw new Failure(`Cannot read the saved games in ${home.path}: ${causeOf(error)}.`);
  }
}

/** What the summaries of all the records say. */
interface Index {
  /** A damaged file has none. */
  readonly summaries: Map<string, RecordSummary>;
  /** The IDs for each `gameKey`, the shortest first. */
  readonly copies: Map<string, string[]>;
  /** The latest game of each series, by the time at which the series started. */
  readonly series: Map<string, { game: number; id: string }>;
}

/** If a finished game's series has gone on since, this gives the ID of its latest game. */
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
  /** The `courseOf` each game that has been compared with its copies, by its ID. */
  private readonly courses = new Map<string, string>();

  constructor(private readonly home: Home) {
    this.ids = [...new Set([...idsOfFiles(home), ...home.unwritten.keys()])];
  }

  /**
   * Goes through the games, starting with the one played last, and gives the first for which
   * `stopsAt` is true. A game comes once however many copies it has. A damaged file is skipped with
   * a warning, and is left alone.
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

  /** Finds games without playing their records through. A `search` can then be limited to those. */
  *summariesWhere(fits: (summary: RecordSummary) => boolean): Work<Map<string, RecordSummary>> {
    const found = new Map<string, RecordSummary>();
    for (const [id, summary] of (yield* this.readIndex()).summaries) {
      if (fits(summary)) found.set(id, summary);
      yield 1;
    }
    return found;
  }

  /** Gives the latest game or series that can go on, among those of `game` if that is given. */
  *latestUnfinished(warn: Warn, game?: Game): Work<SavedGame | undefined> {
    const index = yield* this.readIndex();
    const isOpen = ({ snapshot }: SavedGame) =>
      !hasFileSeat(snapshot.players) &&
      (canGoOn(snapshot) || (isBetweenGames(snapshot) && !laterGameIn(index, snapshot)));
    const ids = this.ids.filter((id) => {
      const summary = index.summaries.get(id);
      return !summary?.isClosed && (!game || summary?.game === game.name);
    });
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

  /** Finds a game by its ID. Any beginning that fits only one ID will do, in either letter case. */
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

  /** Groups the IDs by the time at which their files were last changed, the latest time first. */
  private *groupedByTime(ids: readonly string[]): Work<string[][]> {
    const groups = new Map<number, string[]>();
    const unwritten = [...this.home.unwritten.keys()];
    for (const id of ids) {
      // A game that is still to be written was played after any that has been.
      const time = unwritten.includes(id)
        ? latestTime + unwritten.indexOf(id)
        : playedAt(this.home.pathOf(id));
      if (!groups.has(time)) groups.set(time, []);
      groups.get(time)!.push(id);
      yield 0;
    }
    return [...groups].sort(([a], [b]) => b - a).map(([, group]) => group);
  }

  /**
   * Orders games whose files have the same time. A script can play several games within one tick of
   * the disk's clock.
   */
  private *lastStartedFirst(ids: string[]): Work<string[]> {
    if (ids.length === 1) return ids;
    const games = [];
    for (const id of ids) {
      const summary = summarizeRecord(this.home, id);
      games.push({ id, start: summary ? gameKey(summary) : '' });
      yield 0;
    }
    return games.sort((a, b) => b.start.localeCompare(a.start)).map(({ id }) => id);
  }

  private *readIndex(): Work<Index> {
    if (this.index) return this.index;
    const index: Index = {
      summaries: new Map(),
      copies: new Map(),
      series: new Map(),
    };
    for (const id of this.ids.toSorted((a, b) => a.length - b.length)) {
      yield index.summaries.size / this.ids.length;
      const summary = summarizeRecord(this.home, id);
      if (!summary) continue;
      const { series } = summary;
      index.summaries.set(id, summary);
      if (!index.copies.has(gameKey(summary))) index.copies.set(gameKey(summary), []);
      index.copies.get(gameKey(summary))!.push(id);
      if (series && series.game > (index.series.get(series.startedAt)?.game ?? 0))
        index.series.set(series.startedAt, { game: series.game, id });
    }
    return (this.index = index);
  }

  /**
   * Sync tools and people copy files, and a copy may be behind. Of all the copies of this game,
   * this gives the ID of the one that goes furthest. Among equals it takes the shortest ID.
   */
  private *bestCopy({ id, snapshot }: SavedGame): Work<string> {
    if (isOver(snapshot) && !snapshot.setup.series && originalOf(id) === id) return id;
    const { copies } = yield* this.readIndex();
    const own = courseOf(snapshot);
    this.courses.set(id, own);
    let best = { id, length: 0 };
    for (const other of copies.get(gameKey(snapshot.setup)) ?? []) {
      if (!this.courses.has(other)) {
        const copy = tryOpen(this.home, other);
        this.courses.set(other, copy ? courseOf(copy.snapshot) : '');
        yield 0;
      }
      const course = this.courses.get(other)!;
      if (course.length > best.length && course.startsWith(own))
        best = { id: other, length: course.length };
    }
    return best.id;
  }
}

/**
 * Gives undefined if the saved games cannot be read. It is for searches without which play can go
 * on, and History then tells the player what is wrong.
 */
export function* ifReadable<Result>(
  home: Home,
  search: (folder: SavedGames) => Work<Result>,
): Work<Result | undefined> {
  try {
    return yield* search(new SavedGames(home));
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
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
