import { type Key, keyDecoder } from '../keys/decoder.js';
import { systemClock } from './clock.js';
import { exitBy, withDefaultSignals } from './exits.js';

export interface Hooks {
  onKeys(keys: Key[]): void;
  onTake?(): void;
  onLeave?(isForGood: boolean): void;
}

/**
 * Turns off echo and line editing until the returned function is called or the program ends, and
 * does the jobs of Ctrl-C and Ctrl-Z, which the terminal then leaves to us.
 */
export function enterRawMode(hooks: Hooks): () => void {
  const { stdin } = process;
  const canSuspend = process.platform !== 'win32';
  let isOpen = true;

  /** Takes the terminal, after `stop` if that is given. A background job waits here until `fg`. */
  function take(stop?: () => void) {
    process.off('SIGTSTP', onStop).off('SIGCONT', onContinue);
    withDefaultSignals(() => {
      // Node skips a change to the mode that it believes the terminal to be in.
      stdin.setRawMode(false);
      stop?.();
      stdin.setRawMode(true);
    });
    process.on('SIGTSTP', onStop).on('SIGCONT', onContinue);
    // The window may have changed during a stop, and only the shell was told.
    if (canSuspend) process.kill(process.pid, 'SIGWINCH');
    hooks.onTake?.();
  }
  function suspend(pid: number) {
    hooks.onLeave?.(false);
    take(() => process.kill(pid, 'SIGTSTP'));
  }
  const onStop = () => suspend(process.pid);
  // `kill %1` sends SIGTERM with its SIGCONT, and the delay lets that be seen first.
  const onContinue = () => setTimeout(() => isOpen && take(), 10);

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

  take();
  stdin.on('data', onData);
  process.prependListener('exit', leave);
  return leave;
}
