import { closeSync, openSync, rmSync, statSync } from 'node:fs';

/** A claim lasts for one small write. One that is older than this was left by a crash. */
const longestLock = 1000;

const sleep = (time: number) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, time);

/** False if it is held by a window that seems to have died. */
function takeLock(lock: string): boolean {
  for (const start = Date.now(); ; sleep(1)) {
    try {
      closeSync(openSync(lock, 'wx'));
      return true;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    }
    const since = Math.min(start, statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? start);
    if (Date.now() - since > longestLock) return false;
  }
}

/**
 * Runs `action` while no other window writes to the file. A dead claim is passed by taking the next
 * number. Removing it first would let two windows each remove the other's new one.
 */
export function withLock<Result>(path: string, action: () => Result): Result {
  const locks = [`${path}.0.claim`];
  while (!takeLock(locks.at(-1)!)) locks.push(`${path}.${locks.length}.claim`);
  try {
    return action();
  } finally {
    for (const lock of locks) rmSync(lock, { force: true });
  }
}
