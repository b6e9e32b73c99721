import { existsSync } from 'node:fs';
import { dirname } from 'node:path';

/** Windows' shells pass on a pattern such as class/*.js as it is. So does bash, if nothing fits. */
export const adviceOnPattern = (path: string): string | undefined =>
  /[*?]/.test(path) && !existsSync(path)
    ? `Your shell did not turn the pattern into files. Name the folder instead: ${dirname(path)}`
    : undefined;
