import { type Key, keyDecoder } from '../keys/decoder.js';
import type { Io, Signals } from './system.js';

export interface RawModeHooks {
  onKeys(keys: Key[]): void;
  /** This is called when raw mode begins, and again when the program comes back after Ctrl-Z. */
  onTake?(): void;
  /** This is called when raw mode ends. `isForGood` is false if that is only for a Ctrl-Z. */
  onLeave?(isForGood: boolean): void;
}

/**
 * Node notes the terminal's mode as it enters raw mode, and puts that back later. In the background
 * it would note the mode of the shell's line editor, so the job is first stopped until `fg`.
 */
function waitForForeground(signals: Signals): void {
  // The system does not stop a job whose shell has gone, so the tries must come to an end.
  for (let tries = 0; tries < 100 && signals.isInBackground(); tries++)
    signals.send('SIGTTOU', 'job');
}

/**
 * Turns off echo and line editing until the returned function is called or the program ends, and
 * does the jobs of Ctrl-C and Ctrl-Z, which the terminal then leaves to us.
 */
export function enterRawMode(io: Io, hooks: RawModeHooks): () => void {
  const { stdin, signals, clock, exits } = io;
  const canSuspend = io.platform !== 'win32';
  let isOpen = true;

  const onStop = () => suspend('self');
  // `kill %1` sends SIGTERM with its SIGCONT, and the delay lets that be seen first.
  const onContinue = () => clock.after(10, () => isOpen && take());
  function stopListening() {
    signals.off('SIGTSTP', onStop);
    signals.off('SIGCONT', onContinue);
  }

  /** Takes the terminal, after calling any `stop`. A background job waits here until `fg`. */
  function take(stop?: () => void) {
    stopListening();
    signals.withoutListeners(() => {
      // Node skips a change to the mode that it believes the terminal to be in.
      stdin.setRawMode(false);
      stop?.();
      waitForForeground(signals);
      stdin.setRawMode(true);
    });
    signals.on('SIGTSTP', onStop);
    signals.on('SIGCONT', onContinue);
    // The window may have changed during a stop, and only the shell was told.
    if (canSuspend) signals.send('SIGWINCH', 'self');
    hooks.onTake?.();
  }
  function suspend(whom: 'self' | 'job') {
    hooks.onLeave?.(false);
    take(() => signals.send('SIGTSTP', whom));
  }

  const onData = keyDecoder(clock, (keys) => {
    if (keys.some(({ name }) => name === 'ctrl-c')) return exits.exitBy('SIGINT');
    // The whole job must stop, npx included, or the shell would go on waiting for it.
    if (keys.some(({ name }) => name === 'ctrl-z') && canSuspend) suspend('job');
    if (isOpen) hooks.onKeys(keys);
  });
  function leave() {
    isOpen = false;
    cancelAtExit();
    stopListening();
    stdin.off('data', onData);
    hooks.onLeave?.(true);
    stdin.setRawMode(false);
  }

  take();
  stdin.on('data', onData);
  const cancelAtExit = exits.atExit(leave);
  return leave;
}
