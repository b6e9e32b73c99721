import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { spawn } from '@lydell/node-pty';
import { environment, sandbox } from './program.js';
import { openScreen } from './screen.js';

const frameStart = '\x1b[?2026h';
const upToLastFrame = /^[^]*\x1b\[\?2026l/;

/** A pseudo-terminal splits a write anywhere. This holds a frame back until all of it has come. */
function wholeFrames(pass) {
  let held = '';
  return (text) => {
    held += text;
    const ended = upToLastFrame.exec(held)?.[0].length ?? 0;
    let at = ended;
    while (!frameStart.startsWith(held.slice(at, at + frameStart.length))) at++;
    pass(held.slice(0, at));
    held = held.slice(at);
  };
}

const running = [];
afterEach(() => running.splice(0).forEach((child) => child.kill('SIGKILL')));

/** Runs bash on a real pseudo-terminal, which a terminal emulator reads. */
export function openShell(args, { columns = 80, rows = 24, env = {} } = {}) {
  const child = spawn('bash', ['--norc', ...args], {
    cols: columns,
    rows,
    cwd: sandbox.folder,
    env: environment(env),
  });
  running.push(child);
  const screen = openScreen({ columns, rows }, (keys) => child.write(keys));
  const { emulator } = screen;
  child.onData(wholeFrames(screen.receive));
  return {
    ...screen,
    device: () => child._pty,
    closeWindow: () => child.destroy(),
    resize(cols, rows) {
      emulator.resize(cols, rows);
      child.resize(cols, rows);
    },
  };
}

/** Runs the program, then has the shell report the exit code and the terminal's modes. */
export function openTerminal(args, options = {}) {
  const command = `trap : INT; sh -c 'echo $$ >pid; exec rollstand "$@"' - ${args}; code=$?; stty -a >modes; echo "[exit $code]"; read`;
  const terminal = openShell(['-c', command], options);
  const read = (name) => readFileSync(join(sandbox.folder, name), 'utf8');
  return {
    ...terminal,
    signal: (name) => process.kill(Number(read('pid')), name),
    async exitCode() {
      const code = await terminal.exitCode();
      expect(read('modes').split(/\s+/)).toEqual(
        expect.arrayContaining(['echo', 'icanon', 'isig']),
      );
      return code;
    },
  };
}
