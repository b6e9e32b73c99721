// Sync tools and people copy files. A copy that is the same as a game, or a beginning of it, is
// that game.
import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { courseOf, encodingOf, type Snapshot } from '../engine/index.js';
import { makeLine } from './record.js';

/** The whole game in short. That of an earlier point is a beginning of it. */
export const signatureOf = (snapshot: Snapshot): string =>
  courseOf(snapshot)
    .map((at) =>
      at.entry && 'move' in at.entry ? `${at.entry.move}${at.entry.faces.join('')} ` : makeLine(at),
    )
    .join('');

const start = Buffer.alloc(1024);

/** The start of a record. It is far quicker than reading the game. */
export function peek(path: string): string {
  try {
    // Opening a named pipe would wait for ever.
    if (!statSync(path).isFile()) return '';
    const file = openSync(path, 'r');
    try {
      const bytes = start.subarray(0, readSync(file, start));
      return encodingOf(bytes) === 'utf-8'
        ? bytes.toString()
        : new TextDecoder(encodingOf(bytes)).decode(bytes);
    } finally {
      closeSync(file);
    }
  } catch {
    return '';
  }
}

/** The ID in a name such as `abc123 (1)` or `abc123.sync-conflict-20261225`. */
export const originalOf = (id: string): string => /^[a-z\d]*/i.exec(id)![0];

/** A game's time and seed, which all its copies share. */
export const birthIn = (start: string): string | undefined =>
  start
    .match(/(?<="(startedAt|seed)": ?")[^"]{0,40}/g)
    ?.sort()
    .join();
