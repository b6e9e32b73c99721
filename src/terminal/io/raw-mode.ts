import { exitBy } from './exits.js';

const [ctrlC, ctrlZ] = [3, 26];

/**
 * Turns off echo and line editing until the returned function is called or the program ends, and
 * does the jobs of Ctrl-C and Ctrl-Z, which the terminal then leaves to us.
 */
export function enterRawMode(
  hooks: { onLeave?(forGood: boolean): void; onReturn?(): void } = {},
): () => void {
  const { stdin } = process;
  const canSuspend = process.platform !== 'win32';

  function suspend(pid: number) {
    hooks.onLeave?.(false);
    stdin.setRawMode(false);
    process.off('SIGTSTP', onStop);
    // The program sleeps inside this call until `fg`.
    process.kill(pid, 'SIGTSTP');
    process.on('SIGTSTP', onStop);
    stdin.setRawMode(true);
    // The window may have changed meanwhile, and only the shell was told.
    process.kill(process.pid, 'SIGWINCH');
    hooks.onReturn?.();
  }
  const onStop = () => suspend(process.pid);
  function onData(chunk: Buffer) {
    if (chunk.includes(ctrlC)) exitBy('SIGINT');
    // The whole job must stop, npx included, or the shell would go on waiting for it.
    if (chunk.includes(ctrlZ) && canSuspend) suspend(0);
  }
  function leave() {
    process.off('exit', leave).off('SIGTSTP', onStop);
    stdin.off('data', onData);
    hooks.onLeave?.(true);
    stdin.setRawMode(false);
  }

  stdin.setRawMode(true);
  stdin.prependListener('data', onData);
  process.prependListener('exit', leave).on('SIGTSTP', onStop);
  return leave;
}
