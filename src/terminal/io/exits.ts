// Every way out of the program passes through here.
import { closeSync, readFileSync } from 'node:fs';
import { constants } from 'node:os';
import { isatty } from 'node:tty';
import { printable } from '../../common/index.js';

const signals = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
type Signal = (typeof signals)[number];

type ExitMessage = () => string | undefined;
let exitMessage: ExitMessage = () => undefined;

/** One line on standard error. Whatever it quotes is made harmless. */
export const warn = (message: string): void => void process.stderr.write(`${printable(message)}\n`);

/** Sets the line to print once the terminal has been put back, and gives the one that it replaces. */
export function setExitMessage(message: ExitMessage): ExitMessage {
  const earlier = exitMessage;
  exitMessage = message;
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
  if (terminals.has(0) && process.stdin.isRaw && isInBackground())
    withDefaultSignals(() => process.kill(process.pid, signal));
  return process.exit(128 + constants.signals[signal]);
}

/**
 * Without a listener, Ctrl-Z stops the program anywhere, even in the middle of saving a game. A listener
 * runs only between two such jobs. In raw mode there is another, which also puts the terminal back.
 */
function stopUnlessRaw(): void {
  if (!process.stdin.isRaw) withDefaultSignals(() => process.kill(process.pid, 'SIGTSTP'));
}

export function watchExits(): void {
  for (const signal of signals) process.on(signal, exitBy);
  process.on('SIGTSTP', stopUnlessRaw);
  // A file that outgrows its limit must be a failed write, and not the end of the game.
  process.on('SIGXFSZ', () => undefined);
  process.on('exit', () => {
    const message = exitMessage();
    if (message) warn(message);
    closeLostTerminals();
  });
  process.stderr.on('error', () => undefined);
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    exitMessage = () => undefined;
    if (error.code === 'EPIPE' || error.code === 'ECONNRESET') process.exit(0);
    if (process.stdout.isTTY) exitBy('SIGHUP');
    warn(`Cannot write the output (${error.message}).`);
    process.exit(1);
  });
}

/**
 * A stopped program cannot run a listener, and while it has one, the system will not end it either.
 * So whatever may stop the program is done with no listeners, ours or an open prompt's.
 */
export function withDefaultSignals(action: () => void): void {
  const saved = [...signals, 'SIGTSTP' as const].map((signal) => ({
    signal,
    listeners: process.listeners(signal),
  }));
  for (const { signal } of saved) process.removeAllListeners(signal);
  action();
  for (const { signal, listeners } of saved) for (const each of listeners) process.on(signal, each);
}

/** Settles once all that was written has gone out. If writing fails, the program ends instead. */
export const flushed = (): Promise<void> =>
  new Promise((resolve) => {
    process.stdout.write('', (error) => error ?? process.stderr.write('', () => resolve()));
  });
