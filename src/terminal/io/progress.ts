import { setImmediate } from 'node:timers/promises';
import type { Work } from '../../common/index.js';
import { appearance, progressBar, type Styled, toAnsi } from '../../render/index.js';
import { sentence } from '../../view/index.js';
import type { Clock } from './clock.js';
import type { Io } from './system.js';

/** These two are in milliseconds. */
const delayBeforeBar = 500;
const sliceTime = 50;

const eraseToEndOfLine = '\x1b[K';

export const progressLine = (done: number, columns: number): Styled =>
  sentence`Working ${progressBar(done, Math.min(30, columns - 14))} ${Math.floor(100 * done)}%`;

/**
 * Runs work in short slices, so that signals and keys get through. Once it has proved slow, its
 * progress is passed to `show`.
 */
export async function runWork<Result>(
  work: Work<Result>,
  clock: Clock,
  show: (done: number) => void,
): Promise<Result> {
  const start = clock.now();
  let sliceEnd = start + sliceTime;
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
    if (clock.now() < sliceEnd) continue;
    if (clock.now() - start >= delayBeforeBar) show(next.value);
    await setImmediate();
    sliceEnd = clock.now() + sliceTime;
  }
}

/** Without a board, a slow job gets a bar on standard error, if that is a terminal. */
export async function showingProgress<Result>(
  { stderr, clock, exits }: Pick<Io, 'stderr' | 'clock' | 'exits'>,
  job: (show: (done: number) => void) => Promise<Result>,
): Promise<Result> {
  let share = 0;
  let shown = false;
  function eraseBar() {
    if (shown && !appearance.plain) stderr.write(`\r${eraseToEndOfLine}`);
  }
  const start = clock.now();
  const stopTimer = clock.every(2 * sliceTime, () => {
    if (!stderr.isTTY || clock.now() - start < delayBeforeBar) return;
    if (!appearance.plain) stderr.write(`\r${toAnsi(progressLine(share, stderr.columns || 80))}`);
    else if (!shown) stderr.write('This takes a moment to work out.\n');
    shown = true;
  });
  const cancelAtExit = exits.atExit(eraseBar);
  try {
    return await job((done) => (share = done));
  } finally {
    stopTimer();
    eraseBar();
    cancelAtExit();
  }
}

export const withProgress = <Result>(io: Io, work: Work<Result>): Promise<Result> =>
  showingProgress(io, (show) => runWork(work, io.clock, show));
