// Every way out of the program passes through here.
import { closeSync, readFileSync } from 'node:fs';
import { constants } from 'node:os';
import { isatty } from 'node:tty';
import { printable } from '../../engine/index.js';

const signals = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
type Signal = (typeof signals)[number];

let farewell: (() => string | undefined) | undefined;

/** One line on standard error. Whatever it quotes is made harmless. */
export const complain = (message: string): void =>
  void process.stderr.write(`${printable(message)}\n`);

/** Sets the last words, for after the terminal has been put back, and gives those they replace. */
export function setFarewell(words: typeof farewell): typeof farewell {
  const earlier = farewell;
  farewell = words;
  return earlier;
}

const terminals = new Set([0, 1, 2].filter(isatty));

/** At exit Node resets each terminal that is still open, and aborts if its window has been closed. */
function closeLostTerminals(): void {
  for (const fd of terminals) if (!isatty(fd) && terminals.delete(fd)) closeSync(fd);
}

/** Whether another job has the terminal, where the system tells. */
function isInBackground(): boolean {
  try {
    const [, , group, , , owner] = readFileSync('/proc/self/stat', 'utf8')
      .split(') ')
      .at(-1)!
      .split(' ');
    return Number(owner) > 0 && owner !== group;
  } catch {
    return false;
  }
}

export function exitBy(signal: Signal): never {
  closeLostTerminals();
  // Putting back a terminal that is no longer ours would stop the program instead of ending it.
  if (terminals.has(0) && process.stdin.isRaw && isInBackground()) {
    unwatchSignals();
    process.kill(process.pid, signal);
  }
  return process.exit(128 + constants.signals[signal]);
}

export function watchSignals(): void {
  for (const signal of signals) process.on(signal, exitBy);
}

export function watchExits(): void {
  watchSignals();
  process.on('exit', () => {
    const words = farewell?.();
    if (words) complain(words);
    closeLostTerminals();
  });
  process.stderr.on('error', () => undefined);
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    farewell = undefined;
    if (error.code === 'EPIPE' || error.code === 'ECONNRESET') process.exit(0);
    if (process.stdout.isTTY) exitBy('SIGHUP');
    complain(`Cannot write the output (${error.message}).`);
    process.exit(1);
  });
}

/** Hands signals back to the system, which can end even a program that is stopped. */
export function unwatchSignals(): void {
  for (const signal of signals) process.off(signal, exitBy);
}

/** Settles once all that was written has gone out. If writing fails, the program ends instead. */
export const flushed = (): Promise<void> =>
  new Promise((resolve) => {
    process.stdout.write('', (error) => error ?? process.stderr.write('', () => resolve()));
  });
