// Where a record goes: into the history, or into a file of the player's choice.
import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { Failure, type Work } from '../common/index.js';
import { limits, peopleAmong, type Setup, type Snapshot } from '../engine/index.js';
import { causeOf, readRecord, sizeLimit, stampOf } from './files.js';
import { home, makeHome } from './home.js';
import { withClaim } from './lock.js';
import { codeFor, randomCode } from './random-code.js';
import { makeLine, makeLines } from './record.js';
import { merge } from './same-game.js';
import { Folder, pathOf, type SavedGame, tryOpen } from './saved-games.js';
import { targetOf, Writer } from './writer.js';

export interface Destination {
  readonly name: string;
  write(snapshot: Snapshot): void;
}

/** Gives a game's lines as it goes on. A step only adds one to the same list. */
function growingLines(headerOf = (setup: Setup) => setup): (snapshot: Snapshot) => string[] {
  let latest: Snapshot | undefined;
  let lines: string[] = [];
  let bytes = 0;
  return (snapshot) => {
    if (latest && snapshot.previous === latest) {
      lines.push(makeLine(snapshot));
      bytes += Buffer.byteLength(lines.at(-1)!);
    } else if (snapshot !== latest) {
      lines = makeLines(snapshot, headerOf(snapshot.setup));
      bytes = Buffer.byteLength(lines.join(''));
    }
    latest = snapshot;
    if (bytes > limits.recordBytes) throw new Error(sizeLimit);
    return lines;
  };
}

/**
 * A series is known by the time at which it started. When two windows play one series differently,
 * the second takes a new time for it, and so has a series of its own. This maps the old to the new.
 */
export type Forks = Map<string, string>;

export function inHistory(
  start: Snapshot,
  forks: Forks,
  warn: (message: string) => void,
  saved?: SavedGame,
) {
  const { series } = start.setup;
  const seriesTime = () => forks.get(series!.startedAt) ?? series!.startedAt;
  const headerOf = (setup: Setup) =>
    setup.series ? { ...setup, series: { ...setup.series, startedAt: seriesTime() } } : setup;
  // Every window picks the same ID for the next game of a series, and so finds any other that has.
  const continuesSeries = series !== undefined && series.game > 1;
  let id =
    saved?.id ?? (continuesSeries ? codeFor(`${seriesTime()} ${series.game}`) : randomCode());
  let exists = saved !== undefined;
  let writer: Writer | undefined;
  let linesOf = growingLines(headerOf);

  function goOwnWay() {
    const shared = id;
    do id = randomCode();
    while (existsSync(pathOf(id)));
    if (exists || continuesSeries)
      warn(`Game ${shared} was changed elsewhere, so this window goes on as game ${id}.`);
    if (series) forks.set(series.startedAt, new Date().toISOString());
    exists = false;
    writer = new Writer(pathOf(id), undefined, writer?.mode);
    linesOf = growingLines(headerOf);
  }

  return {
    get name() {
      return home();
    },
    /** Set once there is a file to resume from. */
    get id() {
      return exists ? id : undefined;
    },
    write(snapshot: Snapshot) {
      makeHome();
      writer ??= new Writer(pathOf(id), saved?.stamp);
      while (!writer.write(linesOf(snapshot))) {
        // Another window has changed the file. If it is still this game, this window adds to it.
        const changed = tryOpen(id);
        const merged = changed && merge(changed.snapshot, snapshot);
        if (!merged) goOwnWay();
        else if (merged === changed.snapshot) break;
        else if (new Writer(pathOf(id), changed.stamp).write(growingLines()(merged))) break;
      }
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

/** Throws unless the file is a record whose loss would cost nobody a game. */
function* checkReplaceable(name: string, seed?: string): Work<void> {
  let record;
  try {
    record = readRecord(name);
  } catch {
    throw new Failure(
      `${name} is not a rollstand record, so it was left alone. Choose another file.`,
    );
  }
  const { setup } = record.snapshot;
  if (peopleAmong(setup.members) === 0 || setup.seed === seed) return;
  if (yield* new Folder().hasCopyOf(record)) return;
  throw new Failure(
    `${name} holds a game that somebody played, and the history has no copy of it, so it was left alone. Delete it first, or choose another file.`,
  );
}

/** `seed` is that of the game to come, unless it will be drawn at random. */
export function* inFile(name: string, seed?: string): Work<Destination> {
  const stats = existsSync(name) ? statSync(name) : undefined;
  if (stats && !(stats.isFile() && stats.size === 0)) yield* checkReplaceable(name, seed);
  checkWritable(name, 'the record');
  const writer = new Writer(name, stats && stampOf(stats));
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
