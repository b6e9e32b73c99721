// Runs the built program inside this process, which is many times quicker than starting one. Each run
// is a fresh copy of the bundle, with a `process` and timers of its own.
const { AsyncLocalStorage, AsyncResource } = require('node:async_hooks');
const { spawn } = require('node:child_process');
const { EventEmitter } = require('node:events');
const { readFileSync } = require('node:fs');
const { createRequire } = require('node:module');
const { dirname, join } = require('node:path');
const { PassThrough, Writable } = require('node:stream');
const { compileFunction } = require('node:vm');

const root = join(__dirname, '../..');
const bundle = join(root, 'dist/main.cjs');
const requireInBundle = createRequire(bundle);
const replaced = [
  'process',
  'globalThis',
  'require',
  'performance',
  'crypto',
  'setTimeout',
  'setInterval',
];
const program = compileFunction(
  readFileSync(bundle, 'utf8'),
  [...replaced, 'module', '__dirname'],
  { filename: bundle },
);

// Each copy of inquirer would make a storage of its own, and each of those slows every later promise.
const storage = new AsyncLocalStorage();
function SharedStorage() {
  return storage;
}

/**
 * With `window`, which has its columns and rows, the three streams are a terminal. The seeds and IDs
 * that the program draws at random all follow from `luck`.
 */
module.exports = function launch({ args, env, luck, window, onOutput, globals }) {
  const timers = [];
  let [skipped, isRunning, onEnd] = [0, true, undefined];
  const ended = new Promise((resolve) => (onEnd = resolve));
  function stop(status) {
    isRunning = false;
    timers.forEach(clearTimeout);
    onEnd(status);
  }

  function output(name) {
    const write = (text, _encoding, done) => done(void (isRunning && onOutput(name, text)));
    return Object.assign(
      new Writable({ decodeStrings: false, write }),
      window && { isTTY: true, ...window },
    );
  }
  const stdin = Object.assign(
    new PassThrough(),
    window && { isTTY: true, setRawMode: (isRaw) => (stdin.isRaw = isRaw) },
  );
  const { execPath, nextTick, pid, platform, version, versions } = process;
  const own = Object.assign(new EventEmitter().setMaxListeners(0), {
    ...{ execPath, execArgv: [], nextTick, pid, platform, version, versions, env },
    ...{ stdin, stdout: output('stdout'), stderr: output('stderr') },
    argv: [execPath, join(root, 'bin/rollstand.js'), ...args],
    cwd: () => process.cwd(),
    // Only the processes of strategy files get a real signal.
    kill: (target, signal) => (target < 0 ? process.kill(target, signal) : own.emit(signal)),
    exit(status) {
      own.emit('exit');
      stop(status);
    },
  });

  const modules = {
    process: own,
    tty: { ...require('node:tty'), isatty: () => Boolean(window) },
    child_process: { spawn: (file, words, options) => spawn(file, words, { env, ...options }) },
    async_hooks: { AsyncLocalStorage: SharedStorage, AsyncResource },
  };
  const kept =
    (start) =>
    (...args) =>
      timers[timers.push(start(...args)) - 1];
  let draws = 0;
  const given = {
    process: own,
    globalThis: Object.create(globalThis, { process: { value: own } }),
    require: (name) => modules[name.replace('node:', '')] ?? requireInBundle(name),
    performance: { now: () => performance.now() + skipped },
    crypto: { randomUUID: () => `${luck} ${draws++}` },
    setTimeout: kept(setTimeout),
    setInterval: kept(setInterval),
    ...globals,
  };
  program(...replaced.map((name) => given[name]), {}, dirname(bundle));
  return { process: own, ended, stop, skip: (time) => (skipped += time) };
};
