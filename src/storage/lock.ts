import { closeSync, openSync, statSync } from 'node:fs';
import { removeFile } from './replace-file.js';

/** A lock is held for one small write, so after this many milliseconds its holder has crashed. */
const longestLock = 1000;

/** Blocks the whole program, since a write must not be interrupted by other work. */
const sleep = (time: number) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, time);

/** Waits for a lock and takes it. It gives false if the window that holds it seems to have died. */
function takeLock(lock: string): boolean {
  for (const start = Date.now(); ; sleep(1)) {
    try {
      closeSync(openSync(lock, 'wx'));
      return true;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    }
    // The wait counts from when the lock was made, unless a wrong clock puts that in the future.
    const since = Math.min(start, statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? start);
    if (Date.now() - since > longestLock) return false;
  }
}

/**
 * Runs `action` while no other window writes to the file. If a lock was left by a crash, the lock
 * with the next number is taken. Removing the old one instead would let two windows each remove the
 * other's new lock.
 */
export function withLock<Result>(path: string, action: () => Result): Result {
  const locks = [`${path}.0.claim`];
  while (!takeLock(locks.at(-1)!)) locks.push(`${path}.${locks.length}.claim`);
  try {
    return action();
  } finally {
    for (const lock of locks) removeFile(lock);
  }
}
