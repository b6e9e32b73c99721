import { closeSync, openSync, rmSync, statSync } from 'node:fs';

/** A claim lasts for one small write. One that is older than this was left by a crash. */
const patience = 1000;

const sleep = (time: number) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, time);

/** False if it is held by a window that seems to have died. */
function acquire(claim: string): boolean {
  for (const start = Date.now(); ; sleep(1)) {
    try {
      closeSync(openSync(claim, 'wx'));
      return true;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    }
    const since = Math.min(start, statSync(claim, { throwIfNoEntry: false })?.mtimeMs ?? start);
    if (Date.now() - since > patience) return false;
  }
}

/**
 * Runs `action` while no other window writes to the file. A dead claim is passed by taking the next
 * number. Removing it first would let two windows each remove the other's new one.
 */
export function withClaim<Result>(path: string, action: () => Result): Result {
  const claims = [`${path}.0.claim`];
  while (!acquire(claims.at(-1)!)) claims.push(`${path}.${claims.length}.claim`);
  try {
    return action();
  } finally {
    for (const claim of claims) rmSync(claim, { force: true });
  }
}
