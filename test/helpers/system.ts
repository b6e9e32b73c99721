// Runs the program's source in the test's own process, on a system that the test controls.
import { EventEmitter } from 'node:events';
import { resolve } from 'node:path';
import { PassThrough, Writable } from 'node:stream';
import chalk from 'chalk';
import { main } from '../../src/cli/main.js';
import { appearance } from '../../src/render/index.js';

const launcherPath = resolve('bin/rollstand.js');
const strategyProcessPath = resolve('dist/strategy-process.cjs');

/**
 * The level of colour and `appearance` are shared by every run in this process. This notes them, and
 * gives the function that sets them so again.
 */
export function noteAppearance() {
  const [level, noted] = [chalk.level, { ...appearance }];
  return () => {
    chalk.level = level;
    Object.assign(appearance, noted);
  };
}

/**
 * With `window`, which has its columns and rows, the three streams are a terminal. The seeds and IDs
 * that the program draws at random all follow from `randomSeed`.
 */
export function testSystem({ args = [], env = {}, randomSeed = '', window, onOutput, ...others }) {
  // By default a repeating timer never fires, so no strategy file runs out of time on a slow machine.
  const { every = () => () => undefined, date = () => new Date(), ...overrides } = others;
  const timers = [];
  let [skipped, draws, isRunning] = [0, 0, true];

  function output(name) {
    const write = (text, _encoding, done) => done(void (isRunning && onOutput?.(name, text)));
    const stream = new Writable({ decodeStrings: false, write });
    return Object.assign(stream, window && { isTTY: true, ...window });
  }
  const stdin = Object.assign(
    new PassThrough(),
    window && { isTTY: true, setRawMode: (isRaw) => (stdin.isRaw = isRaw) },
  );
  const signals = Object.assign(new EventEmitter(), {
    send: (signal) => signals.emit(signal),
    withoutListeners: (action) => action(),
    isInBackground: () => false,
  });
  const clock = {
    now: () => performance.now() + skipped,
    date,
    after(time, action) {
      const timer = setTimeout(() => isRunning && action(), Math.ceil(time));
      timers.push(timer);
      return () => clearTimeout(timer);
    },
    every,
  };
  return {
    ...{ args, env, platform: process.platform, osRelease: '', launcherPath, strategyProcessPath },
    ...{ stdin, stdout: output('stdout'), stderr: output('stderr'), signals, clock },
    randomText: () => `${randomSeed} ${draws++}`,
    onFault: () => undefined,
    ...overrides,
    /** Moves the clock on, without waiting. */
    skip: (time) => (skipped += time),
    /** As when a process has ended, nothing more is written and no timer fires. */
    stop() {
      isRunning = false;
      timers.forEach(clearTimeout);
    },
  };
}

/** `ended` settles with the exit code. */
export function startProgram(options) {
  const system = testSystem(options);
  return { system, ended: main(system).finally(system.stop) };
}
