// The system that the launcher hands to `main`. It is the program's way to the global `process`.
import { closeSync, readFileSync } from 'node:fs';
import { release } from 'node:os';
import { join } from 'node:path';
import { isatty } from 'node:tty';
import { endingSignals } from '../terminal/io/exits.js';
import type { Signals, System, SystemClock } from '../terminal/io/system.js';

const clock: SystemClock = {
  now: () => performance.now(),
  date: () => new Date(),
  after(time, action) {
    const timer = setTimeout(action, Math.ceil(time));
    return () => clearTimeout(timer);
  },
  every(time, action) {
    const timer = setInterval(action, time);
    return () => clearInterval(timer);
  },
};

const signals: Signals = {
  on: (signal, listener) => process.on(signal, listener),
  off: (signal, listener) => process.off(signal, listener),
  // To the system, the process ID 0 means every process of this job.
  send: (signal, to) => process.kill(to === 'job' ? 0 : process.pid, signal),

  withoutListeners(action) {
    // An open prompt has listeners too, besides ours.
    const saved = [...endingSignals, 'SIGTSTP' as const].map((signal) => ({
      signal,
      listeners: process.listeners(signal),
    }));
    for (const { signal } of saved) process.removeAllListeners(signal);
    action();
    for (const { signal, listeners } of saved)
      for (const listener of listeners) process.on(signal, listener);
  },

  isInBackground() {
    try {
      // The fields that follow the name of the program are described in proc(5).
      const fields = readFileSync('/proc/self/stat', 'utf8').split(') ').at(-1)!.split(' ');
      const [ownGroup, terminalsGroup] = [Number(fields[2]), Number(fields[5])];
      return terminalsGroup > 0 && terminalsGroup !== ownGroup;
    } catch {
      // Only Linux has that file.
      return false;
    }
  },
};

/** At exit Node resets each open terminal, and aborts if its window has been closed. */
function closeLostTerminalsAtExit(): void {
  const terminals = [0, 1, 2].filter(isatty);
  process.on('exit', () => {
    for (const descriptor of terminals) if (!isatty(descriptor)) closeSync(descriptor);
  });
}

export function realSystem(onFault: System['onFault']): System {
  closeLostTerminalsAtExit();
  const { argv, env, platform, stdin, stdout, stderr } = process;
  return {
    args: argv.slice(2),
    env,
    platform,
    osRelease: release(),
    launcherPath: argv[1] ?? '',
    strategyProcessPath: join(__dirname, 'strategy-process.cjs'),
    stdin,
    stdout,
    stderr,
    signals,
    clock,
    randomText: () => crypto.randomUUID(),
    onFault,
  };
}
