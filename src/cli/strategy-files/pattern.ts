import { existsSync } from 'node:fs';
import { dirname } from 'node:path';

/**
 * Gives advice if the path is a pattern such as class/*.js. Windows' shells never expand one, and
 * bash does not if no file fits.
 */
export const adviceOnPattern = (path: string): string | undefined =>
  /[*?]/.test(path) && !existsSync(path)
    ? `Your shell did not turn the pattern into files. Name the folder instead: ${dirname(path)}`
    : undefined;
