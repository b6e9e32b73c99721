// Every way out of the program passes through here.
import { constants } from 'node:os';
import { printable } from '../core/words.js';

/** Thrown when the player chooses Exit, from however deep a menu. */
export class Exit extends Error {
  override name = 'Exit';
}

const signals = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
type Signal = (typeof signals)[number];

let farewell: (() => string | undefined) | undefined;

/** One line on standard error. Whatever it quotes is made harmless. */
export const complain = (message: string): void =>
  void process.stderr.write(`${printable(message)}\n`);

/** Sets the last words, for after the terminal has been put back. */
export const setFarewell = (words: typeof farewell): void => void (farewell = words);

export const exitBy = (signal: Signal): never => process.exit(128 + constants.signals[signal]);

export function watchExits(): void {
  for (const signal of signals) process.on(signal, exitBy);
  process.on('exit', () => {
    const words = farewell?.();
    if (words) complain(words);
  });
  process.stderr.on('error', () => undefined);
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    farewell = undefined;
    if (error.code === 'EPIPE' || error.code === 'ECONNRESET') process.exit(0);
    if (process.stdout.isTTY) exitBy('SIGHUP');
    complain(`Cannot write the output: ${error.message}.`);
    process.exit(1);
  });
}

/** Hands signals back to the system, which can end even code that never pauses. */
export function unwatchSignals(): void {
  for (const signal of signals) process.off(signal, exitBy);
}

/** Settles once all that was written has gone out. If writing fails, the program ends instead. */
export const flushed = (): Promise<void> =>
  new Promise((resolve) => {
    process.stdout.write('', (error) => error ?? process.stderr.write('', () => resolve()));
  });
