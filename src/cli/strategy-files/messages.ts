// What an entrant's process and the program agree on.
import { limits } from '../../engine/index.js';
import type { Study } from '../../games/pig/study.js';

/** What came of a file: its study, or the reason that it cannot play. */
export type Studied = { readonly study: Study } | { readonly reason: string };

/** One to a line, on descriptor 3. Standard output has what the file logs. */
export type Message = Studied | { readonly done: number; readonly isLoaded?: true };

/** The milliseconds between two reports of progress, and between two looks at the time limit. */
export const tick = 100;

export const linesShown = 5;

export const tooLarge = `It needed more than ${limits.strategyMegabytes} MB of memory. Look for a list that grows for ever.`;
