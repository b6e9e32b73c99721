import { type Key, keyDecoder } from '../keys/decoder.js';
import { systemClock } from './clock.js';
import { exitBy, unwatchSignals, watchSignals } from './exits.js';

export interface Hooks {
  onKeys(keys: Key[]): void;
  /** The terminal is ours. After a stop that gave no notice, others may have written on it. */
  onTake?(isDisturbed: boolean): void;
  onLeave?(forGood: boolean): void;
}

/**
 * Turns off echo and line editing until the returned function is called or the program ends, and
 * does the jobs of Ctrl-C and Ctrl-Z, which the terminal then leaves to us.
 */
export function enterRawMode(hooks: Hooks): () => void {
  const { stdin } = process;
  const canSuspend = process.platform !== 'win32';
  let isOpen = true;

  /**
   * A background job that sets the terminal's mode is stopped until `fg`. A stopped program cannot
   * act on a signal, so for that long the system must.
   */
  function take(isDisturbed: boolean, stop?: () => void) {
    process.off('SIGTSTP', onStop).off('SIGCONT', onContinue);
    unwatchSignals();
    // Node skips a change to the mode that it believes the terminal to be in.
    stdin.setRawMode(false);
    stop?.();
    stdin.setRawMode(true);
    watchSignals();
    process.on('SIGTSTP', onStop).on('SIGCONT', onContinue);
    // The window may have changed meanwhile, and only the shell was told.
    if (stop || isDisturbed) process.kill(process.pid, 'SIGWINCH');
    hooks.onTake?.(isDisturbed);
  }
  function suspend(pid: number) {
    hooks.onLeave?.(false);
    take(false, () => process.kill(pid, 'SIGTSTP'));
  }
  const onStop = () => suspend(process.pid);
  // Later, so that the SIGTERM of `kill %1` is seen first.
  const onContinue = () => setTimeout(() => isOpen && take(true), 10);

  const onData = keyDecoder(systemClock, (keys) => {
    if (keys.some(({ name }) => name === 'ctrl-c')) exitBy('SIGINT');
    // The whole job must stop, npx included, or the shell would go on waiting for it.
    if (keys.some(({ name }) => name === 'ctrl-z') && canSuspend) suspend(0);
    if (isOpen) hooks.onKeys(keys);
  });
  function leave() {
    isOpen = false;
    process.off('exit', leave).off('SIGTSTP', onStop).off('SIGCONT', onContinue);
    stdin.off('data', onData);
    hooks.onLeave?.(true);
    stdin.setRawMode(false);
  }

  take(false);
  stdin.on('data', onData);
  process.prependListener('exit', leave);
  return leave;
}
