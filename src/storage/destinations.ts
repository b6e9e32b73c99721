// Writes a record to a file of the player's choice.
import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { Failure, type Work } from '../common/index.js';
import { countPeople, type Snapshot } from '../engine/index.js';
import { causeOf, fileVersionOf, readRecord } from './files.js';
import { growingLines } from './growing-lines.js';
import type { Home } from './home.js';
import { LineWriter } from './line-writer.js';
import { withLock } from './lock.js';
import { followLinks } from './replace-file.js';
import { SavedGames } from './saved-games.js';

/** Somewhere that a record is written: the history, or a file of the player's choice. */
export interface Destination {
  readonly name: string;
  write(snapshot: Snapshot): void;
}

/** Fails now, before any work is done, if the file cannot be written. */
export function checkWritable(name: string, what: string): void {
  try {
    if (name === '' || /[\\/]$/.test(name)) throw new Error('it is not the name of a file');
    // Taking the lock makes a file, which is the only sure test. A disk can be read-only or full
    // whatever the folder's mode says.
    const target = followLinks(name);
    withLock(target, () => existsSync(target) && accessSync(target, constants.W_OK));
  } catch (error) {
    throw new Failure(`Cannot write ${what} "${name}": ${causeOf(error)}.`);
  }
}

/** Throws unless the file is a record that can be replaced without anybody losing a game. */
function* checkReplaceable(home: Home, name: string, seed?: string): Work<void> {
  let record;
  try {
    record = readRecord(name);
  } catch {
    throw new Failure(
      `${name} is not a rollstand record, so it was left alone. Choose another file.`,
    );
  }
  const { setup } = record.snapshot;
  if (countPeople(setup.members) === 0 || setup.seed === seed) return;
  if (yield* new SavedGames(home).hasCopyOf(record)) return;
  throw new Failure(
    `${name} holds a game that somebody played, and the history has no copy of it, so it was left alone. Delete it first, or choose another file.`,
  );
}

/** Opens the file for --record. `seed` is that of the game to come, if it is known. */
export function* openRecordFile(home: Home, name: string, seed?: string): Work<Destination> {
  const stats = existsSync(name) ? statSync(name) : undefined;
  if (stats && !(stats.isFile() && stats.size === 0)) yield* checkReplaceable(home, name, seed);
  checkWritable(name, 'the record');
  const writer = new LineWriter(name, stats && fileVersionOf(stats));
  const linesOf = growingLines();
  return {
    name,
    write(snapshot) {
      if (!writer.write(linesOf(snapshot)))
        throw new Error('another program has written there, so the file was left alone');
    },
  };
}

export function writeRecord(destination: Destination, snapshot: Snapshot): void {
  try {
    destination.write(snapshot);
  } catch (error) {
    throw new Failure(`Cannot write the record ${destination.name}: ${causeOf(error)}.`);
  }
}
