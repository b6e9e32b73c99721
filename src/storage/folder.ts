// The folder of saved games: one file per game, named by its ID, and nothing to keep in step.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import {
  canGoOn,
  Failure,
  hasFileSeat,
  isBetweenGames,
  isOver,
  limits,
  listed,
  type Snapshot,
  type Work,
} from '../engine/index.js';
import { birthIn, originalOf, peek, signatureOf } from './copies.js';
import { causeOf, readRecord, type RecordFile } from './files.js';
import { home } from './home.js';
import { showsEnd } from './record.js';

const extension = '.jsonl';

export const pathOf = (id: string): string => join(home(), id + extension);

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

const open = (id: string): SavedGame => ({ id, ...readRecord(pathOf(id)) });

function tryOpen(id: string, warn?: Warn): SavedGame | undefined {
  try {
    return open(id);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    warn?.(`Skipped a damaged file. ${error.message}`);
  }
}

/** Far quicker than playing the game through. Whatever is in doubt is left to a full reading. */
function hasEnded(path: string): boolean {
  try {
    return showsEnd(readFileSync(path, 'utf8'));
  } catch {
    return false;
  }
}

/** The saved games as they are now. Each is read only when it is needed. */
export class Folder {
  readonly ids: readonly string[];
  private readonly prefix = home() + sep;
  private births?: Map<string | undefined, string[]>;
  /** The latest game of each series. */
  private readonly series = new Map<string, { game: number; id: string }>();
  private readonly signatures = new Map<string, string>();

  constructor() {
    try {
      this.ids = readdirSync(home())
        .filter((name) => name.endsWith(extension))
        .map((name) => name.slice(0, -extension.length));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT')
        throw new Failure(`Cannot read the saved games in ${home()}: ${causeOf(error)}.`);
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
    skips?: (path: string) => boolean,
  ): Work<SavedGame | undefined> {
    const files = [];
    for (const id of this.ids) {
      const path = this.prefix + id + extension;
      const stats = statOf(path);
      const isSkipped = stats?.isFile() && stats.size <= limits.recordBytes && skips?.(path);
      if (!isSkipped) files.push({ id, playedAt: stats?.mtimeMs ?? 0 });
      yield 0;
    }
    const seen = new Set<string>();
    for (const [index, { id }] of files.sort((a, b) => b.playedAt - a.playedAt).entries()) {
      yield index / files.length;
      const saved = tryOpen(id, warn);
      if (!saved || (yield* this.bestCopy(saved)) !== id) continue;
      const signature = signatureOf(saved.snapshot);
      if (!seen.has(signature) && stopsAt(saved)) return saved;
      seen.add(signature);
    }
    return undefined;
  }

  unfinished(warn: Warn): Work<SavedGame | undefined> {
    return this.search(warn, ({ snapshot }) => this.isOpen(snapshot), hasEnded);
  }

  private isOpen(snapshot: Snapshot): boolean {
    if (hasFileSeat(snapshot)) return false;
    return (
      canGoOn(snapshot) || (isBetweenGames(snapshot) && this.laterGame(snapshot) === undefined)
    );
  }

  /** For a game that this folder gave: the ID of the latest in its series, if that is another. */
  laterGame({ setup: { series } }: Snapshot): string | undefined {
    const latest = series && this.series.get(series.startedAt);
    return latest && latest.game > series.game ? latest.id : undefined;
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
    if (matches.length > 1) {
      const some = matches.length > 5 ? [...matches.slice(0, 5), 'others'] : matches;
      throw new Failure(`"${start}" could be ${listed(some)}. Give more of the ID.`);
    }
    const saved = open(id);
    const best = yield* this.bestCopy(saved);
    return best === id ? saved : open(best);
  }

  private *peekAtAll(): Work<Map<string | undefined, string[]>> {
    const births = new Map<string | undefined, string[]>();
    for (const id of this.ids.toSorted((a, b) => a.length - b.length)) {
      const start = peek(this.prefix + id + extension);
      const birth = birthIn(start);
      if (birth && !births.has(birth)) births.set(birth, []);
      births.get(birth)?.push(id);
      const [, series = '', game] =
        /"series": ?\{"startedAt": ?"(.*?)", ?"game": ?(\d+)/.exec(start) ?? [];
      if (Number(game) > (this.series.get(series)?.game ?? 0))
        this.series.set(series, { game: Number(game), id });
      yield 0;
    }
    return births;
  }

  /** The ID of the copy that goes furthest, and among equals the plainest ID. */
  private *bestCopy({ id, snapshot }: SavedGame): Work<string> {
    if (isOver(snapshot) && !snapshot.setup.series && originalOf(id) === id) return id;
    this.births ??= yield* this.peekAtAll();
    const own = signatureOf(snapshot);
    this.signatures.set(id, own);
    let best = { id, length: 0 };
    for (const other of this.births.get(birthIn(peek(pathOf(id)))) ?? []) {
      if (!this.signatures.has(other)) {
        const copy = tryOpen(other);
        this.signatures.set(other, copy ? signatureOf(copy.snapshot) : '');
        yield 0;
      }
      const signature = this.signatures.get(other)!;
      if (signature.length > best.length && signature.startsWith(own))
        best = { id: other, length: signature.length };
    }
    return best.id;
  }
}

export function* findRecord(idOrFile: string): Work<RecordFile> {
  const isPath = /[\\/]/.test(idOrFile) || statOf(idOrFile)?.isFile();
  return isPath
    ? readRecord(idOrFile)
    : yield* new Folder().find(idOrFile, `"${idOrFile}" is neither a file nor a saved game.`);
}
