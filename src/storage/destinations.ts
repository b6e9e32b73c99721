// Where a record goes: into the history, or into a file of the player's choice.
import { existsSync, mkdirSync, realpathSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { Failure, type Snapshot } from '../engine/index.js';
import { causeOf, readRecord } from './files.js';
import { home, pathOf, type SavedGame } from './folder.js';
import { randomCode } from './random-code.js';
import { makeLines } from './record.js';
import { Writer } from './writer.js';

export interface Destination {
  readonly name: string;
  write(lines: readonly string[]): void;
}

export function inHistory(warn: (message: string) => void, saved?: SavedGame) {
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
    /** Set once there is a file to resume from. */
    get id() {
      return exists ? id : undefined;
    },
    write(lines: readonly string[]) {
      mkdirSync(home(), { recursive: true });
      writer.write(lines);
      exists = true;
    },
  };
}

/** Fails now, before anybody has played, if the file must not or cannot be written. */
export function inFile(name: string): Destination {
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

export function writeRecord(destination: Destination, snapshot: Snapshot): void {
  try {
    destination.write(makeLines(snapshot));
  } catch (error) {
    throw new Failure(`Cannot write the record ${destination.name}: ${causeOf(error)}.`);
  }
}
