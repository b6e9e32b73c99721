// The folder of saved games: one file per game, named by its ID, and nothing to keep in step.
import { readdirSync, readFileSync, type Stats, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import envPaths from 'env-paths';
import { canGoOn, Failure, limits, listed } from '../engine/index.js';
import { causeOf, readRecord, type RecordFile } from './files.js';
import { endMark } from './record.js';

const extension = '.jsonl';

export const home = (): string =>
  process.env.ROLLSTAND_HOME || envPaths('rollstand', { suffix: '' }).data;

export const pathOf = (id: string): string => join(home(), id + extension);

export interface SavedGame extends RecordFile {
  readonly id: string;
}

type Warn = (message: string) => void;

export function savedIds(): string[] {
  try {
    return readdirSync(home())
      .filter((name) => name.endsWith(extension))
      .map((name) => name.slice(0, -extension.length));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return [];
    throw new Failure(`Cannot read the saved games in ${home()}: ${causeOf(error)}.`);
  }
}

function statOf(path: string) {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** The one last played comes first. */
export function latestIds(skips?: (path: string, stats: Stats) => boolean): string[] {
  const folder = home() + sep;
  return savedIds()
    .flatMap((id) => {
      const path = folder + id + extension;
      const stats = statOf(path);
      return stats && skips?.(path, stats) ? [] : { id, playedAt: stats?.mtimeMs ?? 0 };
    })
    .sort((a, b) => b.playedAt - a.playedAt)
    .map(({ id }) => id);
}

function open(id: string): SavedGame {
  return { id, ...readRecord(pathOf(id)) };
}

/** Reads a game only when it is asked for. A damaged one is named, skipped and left alone. */
export function* savedGames(ids: readonly string[], warn: Warn): Generator<SavedGame> {
  for (const id of ids) {
    try {
      yield open(id);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      warn(`Skipped a damaged file. ${error.message}`);
    }
  }
}

export function latestSaved(
  warn: Warn,
  suits?: (saved: SavedGame) => boolean,
  ids = latestIds(),
): SavedGame | undefined {
  for (const saved of savedGames(ids, warn)) if (suits?.(saved) ?? true) return saved;
  return undefined;
}

/** Far quicker than playing the game through. Whatever is in doubt is left to a full reading. */
function hasEnded(path: string, stats: Stats): boolean {
  try {
    return (
      stats.isFile() &&
      stats.size <= limits.recordBytes &&
      readFileSync(path, 'utf8').includes(endMark)
    );
  } catch {
    return false;
  }
}

export const latestUnfinished = (warn: Warn): SavedGame | undefined =>
  latestSaved(warn, ({ snapshot }) => canGoOn(snapshot), latestIds(hasEnded));

/** Any unambiguous start of an ID will do, in either letter case. */
export function findSaved(
  start: string,
  missing = `No saved game has the ID "${start}".`,
): SavedGame {
  const ids = savedIds();
  const matches = ids.includes(start)
    ? [start]
    : ids.filter((id) => start !== '' && id.toLowerCase().startsWith(start.toLowerCase()));
  const [id] = matches;
  if (id === undefined) throw new Failure(`${missing} The history command lists the IDs.`);
  if (matches.length > 1) {
    const some = matches.length > 5 ? [...matches.slice(0, 5), 'others'] : matches;
    throw new Failure(`"${start}" could be ${listed(some)}. Give more of the ID.`);
  }
  return open(id);
}

export function findRecord(idOrFile: string): RecordFile {
  const isPath = /[\\/]/.test(idOrFile) || statOf(idOrFile)?.isFile();
  return isPath
    ? readRecord(idOrFile)
    : findSaved(idOrFile, `"${idOrFile}" is neither a file nor a saved game.`);
}
