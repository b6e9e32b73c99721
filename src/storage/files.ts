import { closeSync, fstatSync, openSync, readFileSync, type Stats, statSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { Failure, messageOf } from '../common/index.js';
import { limits, type Snapshot } from '../engine/index.js';
import type { Home } from './home.js';
import { parseRecord } from './record.js';

/** Gives a text that changes whenever another window adds to the file or replaces it. */
export const fileVersionOf = ({ ino, size }: Stats): string => `${ino}:${size}`;

/** Gives the system's own words for an error, without the call and the path that Node adds. */
export const causeOf = (error: unknown): string =>
  getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? messageOf(error);

export const sizeLimitReason = `a record may be ${limits.recordBytes / 2 ** 20} MB at most`;

export interface RecordFile {
  readonly snapshot: Snapshot;
  readonly fileVersion: string;
}

export function readBytes(path: string): { bytes: Buffer; fileVersion: string } {
  try {
    // Opening a named pipe would wait for ever.
    if (!statSync(path).isFile()) throw new Error('it is not a file');
    const file = openSync(path, 'r');
    try {
      const stats = fstatSync(file);
      if (stats.size > limits.recordBytes)
        throw new Error(`it is too large, as ${sizeLimitReason}`);
      return { fileVersion: fileVersionOf(stats), bytes: readFileSync(file) };
    } finally {
      closeSync(file);
    }
  } catch (error) {
    throw new Failure(`Cannot read ${path}: ${causeOf(error)}.`);
  }
}

/** Reads a record of the history, from memory if its file is behind. */
export function readSavedBytes(home: Home, id: string): ReturnType<typeof readBytes> {
  const text = home.unwritten.get(id)?.();
  return text ? { bytes: Buffer.from(text), fileVersion: 'unwritten' } : readBytes(home.pathOf(id));
}

export function readRecord(path: string, { bytes, fileVersion } = readBytes(path)): RecordFile {
  return { snapshot: parseRecord(bytes, path), fileVersion };
}
