import { unlinkSync } from 'node:fs';

/** On Windows, Node 23 to 24.13.0 has an `rmSync` that deletes nothing if a path is not ASCII. */
export function removeFile(path) {
  try {
    unlinkSync(path);
  } catch (error) {
    if (error.code !== 'ENOENT') throw error;
  }
}
