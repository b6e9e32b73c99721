// The folder of saved games: one file per game, named by its ID, and nothing to keep in step.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { canGoOn, Failure, isOver, limits, listed, type Work } from '../engine/index.js';
import { birthOf, originalOf, signatureOf } from './copies.js';
import { causeOf, readRecord, type RecordFile } from './files.js';
import { home } from './home.js';
import { endMark } from './record.js';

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
    return endMark.test(readFileSync(path, 'utf8').slice(-30));
  } catch {
    return false;
  }
}

/** The saved games as they are now. Each is read only when it is needed. */
export class Folder {
  readonly ids: readonly string[];
  private readonly prefix = home() + sep;
  private births?: Map<string | undefined, string[]>;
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
    return this.search(warn, ({ snapshot }) => canGoOn(snapshot), hasEnded);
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

  /** The ID of the copy that goes furthest, and among equals the plainest ID. */
  private *bestCopy({ id, snapshot }: SavedGame): Work<string> {
    if (isOver(snapshot) && originalOf(id) === id) return id;
    if (!this.births) {
      this.births = new Map();
      for (const other of this.ids.toSorted((a, b) => a.length - b.length)) {
        const birth = birthOf(this.prefix + other + extension);
        if (!this.births.has(birth)) this.births.set(birth, []);
        if (birth) this.births.get(birth)!.push(other);
        yield 0;
      }
    }
    const own = signatureOf(snapshot);
    this.signatures.set(id, own);
    let best = { id, length: 0 };
    for (const other of this.births.get(birthOf(pathOf(id))) ?? []) {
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
