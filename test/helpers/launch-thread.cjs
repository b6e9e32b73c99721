// A thread that runs the program on pipes while a test waits, so that `run` needs no await.
const { workerData } = require('node:worker_threads');
const launch = require('./launch.cjs');

const { port, done } = workerData;
let running;

// The time limit of a strategy file never runs out here, however slow the machine is.
const globals = { setInterval: () => undefined };

port.on('message', async ({ input, ...options }) => {
  const seen = { stdout: '', stderr: '' };
  const onOutput = (name, text) => (seen[name] += text);
  running = { seen, ...launch({ ...options, onOutput, globals }) };
  running.process.stdin.end(input);
  port.postMessage({ status: await running.ended, ...seen });
  Atomics.store(done, 0, 1);
  Atomics.notify(done, 0);
});

process.on('uncaughtException', (error) => {
  running.seen.stderr += error.stack;
  running.stop('an unexpected fault');
});
