// What the program and the process of a strategy file both have to know.
import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { limits } from '../../engine/index.js';
import type { Study } from '../../games/pig/study.js';

/** How the study of a file ended. */
export type StudyResult =
  | { readonly kind: 'studied'; readonly study: Study }
  | { readonly kind: 'disqualified'; readonly reason: string };

/** Messages are lines of JSON on file descriptor 3, since standard output has the file's logs. */
export type Message =
  StudyResult | { readonly kind: 'progress'; readonly done: number; readonly isLoaded: boolean };

export const disqualified = (reason: string): StudyResult => ({ kind: 'disqualified', reason });

/** Progress is reported, and the time limit is checked, at intervals of this many milliseconds. */
export const reportInterval = 100;

/** This many lines of what a file logs are shown. */
export const linesShown = 5;

export const tooLargeReason = `It needed more than ${limits.strategyMegabytes} MB of memory. Look for a list that grows for ever.`;

/**
 * Gives advice if the path is a pattern such as class/*.js. Windows' shells never expand one, and
 * bash does not if no file fits.
 */
export const adviceOnPattern = (path: string): string | undefined =>
  /[*?]/.test(path) && !existsSync(path)
    ? `Your shell did not turn the pattern into files. Name the folder instead: ${dirname(path)}`
    : undefined;
