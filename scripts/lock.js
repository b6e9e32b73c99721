// Keeps two set-ups from running at once, since each install begins by emptying node_modules.
import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { removeFile } from './remove-file.js';

const lock = 'dist/.lock';
/** No set-up takes this long, so the process ID in such a lock is somebody else's by now. */
const longestSetUp = 10 * 60_000;

function isHeld() {
  try {
    // Signal 0 sends nothing. It only fails if there is no such process.
    process.kill(Number(readFileSync(lock, 'utf8')), 0);
    return Date.now() - statSync(lock).mtimeMs < longestSetUp;
  } catch {
    return false;
  }
}

/** Waits for a set-up that is running, and takes over from one that was killed. */
export async function takeLock() {
  mkdirSync('dist', { recursive: true });
  for (;;) {
    try {
      writeFileSync(lock, `${process.pid}`, { flag: 'wx' });
      process.on('exit', () => removeFile(lock));
      return;
    } catch (error) {
      if (error.code !== 'EEXIST') throw error;
    }
    if (isHeld()) await setTimeout(200);
    else removeFile(lock);
  }
}
