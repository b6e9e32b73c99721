import { setImmediate } from 'node:timers/promises';
import type { Work } from '../../engine/index.js';
import { look, progressBar } from '../../render/index.js';
import { type Clock, systemClock } from './clock.js';

const patience = 500;
const slice = 50;

export const progressLine = (done: number, columns: number): string =>
  `Working ${progressBar(done, 0, Math.min(30, columns - 14))} ${Math.floor(100 * done)}%`;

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

/** For when there is no board: the bar goes to standard error, if that is a terminal. */
export async function withProgress<Result>(work: Work<Result>): Promise<Result> {
  const { stderr } = process;
  const wipe = '\r\x1b[K';
  let shown = false;
  const clear = () => shown && !look.plain && stderr.write(wipe);
  process.prependListener('exit', clear);
  try {
    return await runWork(work, systemClock, (done) => {
      if (!stderr.isTTY) return;
      if (!look.plain) stderr.write(`\r${progressLine(done, stderr.columns || 80)}`);
      else if (!shown) stderr.write('This takes a moment to work out.\n');
      shown = true;
    });
  } finally {
    clear();
    process.off('exit', clear);
  }
}
