// Where a record goes: into the history, or into a file of the player's choice.
import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { Failure, type Snapshot } from '../engine/index.js';
import { withClaim } from './claim.js';
import { causeOf, readRecord, stampOf } from './files.js';
import { pathOf, type SavedGame } from './folder.js';
import { home, makeHome } from './home.js';
import { randomCode } from './random-code.js';
import { makeLines } from './record.js';
import { targetOf, Writer } from './writer.js';

export interface Destination {
  readonly name: string;
  write(lines: readonly string[]): void;
}

export function inHistory(warn: (message: string) => void, saved?: SavedGame) {
  let id = saved?.id ?? randomCode();
  let exists = saved !== undefined;
  let writer: Writer | undefined;
  function divert() {
    const shared = id;
    do id = randomCode();
    while (existsSync(pathOf(id)));
    if (exists) warn(`Game ${shared} was changed elsewhere, so this window goes on as game ${id}.`);
    return pathOf(id);
  }
  return {
    get name() {
      return home();
    },
    /** Set once there is a file to resume from. */
    get id() {
      return exists ? id : undefined;
    },
    write(lines: readonly string[]) {
      makeHome();
      (writer ??= new Writer(pathOf(id), saved?.stamp, divert)).write(lines);
      exists = true;
    },
  };
}

/** Fails now, before any work is done, if the file cannot be written. */
export function checkWritable(name: string, what: string): void {
  try {
    if (name === '' || /[\\/]$/.test(name)) throw new Error('it is not the name of a file');
    // Only trying tells: a disk can be read-only or full whatever the folder's mode says.
    const target = targetOf(name);
    withClaim(target, () => existsSync(target) && accessSync(target, constants.W_OK));
  } catch (error) {
    throw new Failure(`Cannot write ${what} "${name}": ${causeOf(error)}.`);
  }
}

export function inFile(name: string): Destination {
  const stats = existsSync(name) ? statSync(name) : undefined;
  try {
    if (stats && !(stats.isFile() && stats.size === 0)) readRecord(name);
  } catch {
    throw new Failure(
      `${name} is not a rollstand record, so it was left alone. Choose another file.`,
    );
  }
  checkWritable(name, 'the record');
  const writer = new Writer(name, stats && stampOf(stats), () => {
    throw new Error('another program has written there, so the file was left alone');
  });
  return { name, write: (lines) => writer.write(lines) };
}

export function writeRecord(destination: Destination, snapshot: Snapshot): void {
  try {
    destination.write(makeLines(snapshot));
  } catch (error) {
    throw new Failure(`Cannot write the record ${destination.name}: ${causeOf(error)}.`);
  }
}
