const { spawn } = require('node:child_process');
const { once } = require('node:events');
const { constants } = require('node:os');
const { root } = require('./sources.js');

const signals = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGBREAK'];

/** Runs the set-up, and gives the cause if it fails. A signal ends it, and this program too. */
module.exports = async function runSetUp(script) {
  // npm goes on installing for a while after Ctrl-C. In a group of its own, all of it can be killed.
  const hasGroups = process.platform !== 'win32';
  // It must neither swallow piped answers nor write into the game.
  const stdio = ['ignore', 'ignore', 'pipe'];
  const child = spawn(process.execPath, [script], { cwd: root, stdio, detached: hasGroups });
  let errors = '';
  child.stderr.setEncoding('utf8').on('data', (text) => (errors += text));

  let interruptedBy;
  function interrupt(signal) {
    interruptedBy = signal;
    if (hasGroups) process.kill(-child.pid, 'SIGKILL');
    else spawn('taskkill', ['/pid', child.pid, '/t', '/f'], { stdio: 'ignore' });
  }
  // npx passes a signal on, so one Ctrl-C may come twice.
  const onSignal = (signal) => interruptedBy || interrupt(signal);
  for (const signal of signals) process.on(signal, onSignal);
  const [code, killedBy] = await once(child, 'close');
  if (interruptedBy) process.exit(128 + constants.signals[interruptedBy]);
  for (const signal of signals) process.off(signal, onSignal);
  return code === 0 ? undefined : errors.trim() || `It was ended by ${killedBy ?? `code ${code}`}.`;
};
