import { setImmediate } from 'node:timers/promises';
import type { Work } from '../../common/index.js';
import { appearance, coloured, progressBar, type Styled } from '../../render/index.js';
import { sentence } from '../../view/index.js';
import type { Clock } from './clock.js';
import type { Io } from './system.js';

const patience = 500;
const slice = 50;

export const progressLine = (done: number, columns: number): Styled =>
  sentence`Working ${progressBar(done, Math.min(30, columns - 14))} ${Math.floor(100 * done)}%`;

/** Runs work in slices, so that signals and keys get through, and shows it once it is slow. */
export async function runWork<Result>(
  work: Work<Result>,
  clock: Clock,
  show: (done: number) => void,
): Promise<Result> {
  const start = clock.now();
  for (let sliceEnd = start + slice; ;) {
    const next = work.next();
    if (next.done) return next.value;
    if (clock.now() < sliceEnd) continue;
    if (clock.now() - start >= patience) show(next.value);
    await setImmediate();
    sliceEnd = clock.now() + slice;
  }
}

/** For use without a board. It draws a bar on standard error, if that is a terminal and the job is slow. */
export async function showingProgress<Result>(
  { stderr, clock, exits }: Pick<Io, 'stderr' | 'clock' | 'exits'>,
  job: (show: (done: number) => void) => Promise<Result>,
): Promise<Result> {
  let share = 0;
  let shown = false;
  const clear = () => shown && !appearance.plain && stderr.write('\r\x1b[K');
  const start = clock.now();
  const stopTimer = clock.every(2 * slice, () => {
    if (!stderr.isTTY || clock.now() - start < patience) return;
    if (!appearance.plain) stderr.write(`\r${coloured(progressLine(share, stderr.columns || 80))}`);
    else if (!shown) stderr.write('This takes a moment to work out.\n');
    shown = true;
  });
  const cancelAtExit = exits.atExit(clear);
  try {
    return await job((done) => (share = done));
  } finally {
    stopTimer();
    clear();
    cancelAtExit();
  }
}

export const withProgress = <Result>(io: Io, work: Work<Result>): Promise<Result> =>
  showingProgress(io, (show) => runWork(work, io.clock, show));
