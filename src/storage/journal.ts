// Saves a game as it is played: into the history, into a file of the player's choice, or both.
import { existsSync, mkdirSync, realpathSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { randomCode } from '../core/dice.js';
import { Failure } from '../core/errors.js';
import { limits } from '../core/limits.js';
import type { Entry, GameRecord } from '../core/play.js';
import { causeOf, readRecord, sizeLimit } from './files.js';
import { home, pathOf, type SavedGame } from './library.js';
import { makeEntry, makeLines } from './record.js';
import { Writer } from './writer.js';

export interface Place {
  readonly name: string;
  write(lines: readonly string[]): void;
}

export interface HistoryPlace extends Place {
  /** Set once there is a file to resume from. */
  readonly id: string | undefined;
}

export function historyPlace(warn: (message: string) => void, saved?: SavedGame): HistoryPlace {
  let id = saved?.id ?? randomCode();
  let exists = saved !== undefined;
  const writer = new Writer(pathOf(id), saved?.stamp, () => {
    const shared = id;
    do id = randomCode();
    while (existsSync(pathOf(id)));
    if (exists) warn(`Game ${shared} was changed elsewhere, so this window goes on as game ${id}.`);
    return pathOf(id);
  });
  return {
    name: home(),
    get id() {
      return exists ? id : undefined;
    },
    write(lines) {
      mkdirSync(home(), { recursive: true });
      writer.write(lines);
      exists = true;
    },
  };
}

/** Fails now, before anybody has played, if the file must not or cannot be written. */
export function filePlace(name: string): Place {
  const exists = existsSync(name);
  try {
    if (!exists && (name === '' || !statSync(dirname(name)).isDirectory()))
      throw new Error('no such folder');
  } catch (error) {
    throw new Failure(`Cannot write the record "${name}": ${causeOf(error)}.`);
  }
  try {
    const isEmpty = exists && statSync(name).isFile() && statSync(name).size === 0;
    if (exists && !isEmpty) readRecord(name);
  } catch {
    throw new Failure(
      `${name} is not a rollstand record, so it was left alone. Choose another file.`,
    );
  }
  const path = exists ? realpathSync(name) : name;
  const writer = new Writer(path, undefined, () => path);
  return { name, write: (lines) => writer.write(lines) };
}

export function writeRecord(place: Place, record: GameRecord, finished: boolean): void {
  try {
    place.write(makeLines(record, finished));
  } catch (error) {
    throw new Failure(`Cannot write the record ${place.name}: ${causeOf(error)}.`);
  }
}

/**
 * Returns the function that saves each further entry. A place that fails goes to `onFault`, and is
 * tried again at the next entry.
 */
export function openJournal(
  record: GameRecord,
  places: readonly Place[],
  onFault: (place: Place, cause: string) => void,
) {
  const lines = makeLines(record, false);
  let bytes = Buffer.byteLength(lines.join(''));
  let hasStep = record.entries.some((entry) => 'move' in entry);
  return (entry: Entry, finishes: boolean): void => {
    const line = makeEntry(entry, finishes);
    lines.push(line);
    bytes += Buffer.byteLength(line);
    hasStep ||= 'move' in entry;
    for (const place of hasStep ? places : []) {
      try {
        if (bytes > limits.recordBytes) throw new Error(sizeLimit);
        place.write(lines);
      } catch (error) {
        onFault(place, causeOf(error));
      }
    }
  };
}
