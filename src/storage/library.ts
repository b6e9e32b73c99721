// The folder of saved games: one file per game, named by its ID, and nothing to keep in step.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';
import { Failure } from '../core/errors.js';
import { canGoOn } from '../core/play.js';
import { listed } from '../core/words.js';
import { causeOf, type Contents, parseContents, readContents, readRecord } from './files.js';
import { endMark, type ParsedRecord } from './record.js';

const extension = '.jsonl';

export const home = (): string =>
  process.env.ROLLSTAND_HOME || envPaths('rollstand', { suffix: '' }).data;

export const pathOf = (id: string): string => join(home(), id + extension);

export interface SavedGame extends ParsedRecord {
  readonly id: string;
  readonly stamp: string;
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
export const latestIds = (): string[] =>
  savedIds()
    .map((id) => ({ id, playedAt: statOf(pathOf(id))?.mtimeMs ?? 0 }))
    .sort((a, b) => b.playedAt - a.playedAt)
    .map(({ id }) => id);

const open = (id: string, contents: Contents): SavedGame => ({
  id,
  stamp: contents.stamp,
  ...parseContents(contents, pathOf(id)),
});

/** Reads a game only when it is asked for. A damaged one is named, skipped and left alone. */
export function* savedGames(
  ids: readonly string[],
  warn: Warn,
  skips?: (bytes: Buffer) => boolean,
): Generator<SavedGame> {
  for (const id of ids) {
    try {
      const contents = readContents(pathOf(id));
      if (!skips?.(contents.bytes)) yield open(id, contents);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      warn(`Skipped a damaged file. ${error.message}`);
    }
  }
}

export function latestSaved(
  warn: Warn,
  suits?: (saved: SavedGame) => boolean,
  skips?: (bytes: Buffer) => boolean,
): SavedGame | undefined {
  for (const saved of savedGames(latestIds(), warn, skips))
    if (suits?.(saved) ?? true) return saved;
  return undefined;
}

export const latestUnfinished = (warn: Warn): SavedGame | undefined =>
  latestSaved(
    warn,
    ({ play }) => canGoOn(play),
    (bytes) => bytes.includes(endMark),
  );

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
  return open(id, readContents(pathOf(id)));
}

export function findRecord(idOrFile: string): ParsedRecord {
  const isPath = /[\\/]/.test(idOrFile) || statOf(idOrFile)?.isFile();
  return isPath
    ? readRecord(idOrFile)
    : findSaved(idOrFile, `"${idOrFile}" is neither a file nor a saved game.`);
}
