import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import pty from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { environment, sandbox, until } from './program.js';

export const key = {
  enter: '\r',
  tab: '\t',
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  escape: '\x1b',
  ctrlC: '\x03',
  ctrlD: '\x04',
  ctrlT: '\x14',
  ctrlZ: '\x1a',
};

/** A move is being asked for, with the focus on Roll. Given a name, it is that player's move. */
export const askedToRoll = (name = '.*') =>
  new RegExp(`^[❯>] +(\\[ )?(${name}: )${name === '.*' ? '?' : ''}Roll( |$)`, 'm');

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
  const size = { cols: columns, rows };
  const emulator = new xterm.Terminal({ ...size, allowProposedApi: true, scrollback: 5000 });
  const child = pty.spawn('bash', ['--norc', ...args], {
    ...size,
    cwd: sandbox.folder,
    env: environment(env),
  });
  running.push(child);
  let raw = '';
  child.onData(wholeFrames((text) => emulator.write(text, () => (raw += text))));

  const linesFrom = (first) => {
    const buffer = emulator.buffer.active;
    return Array.from({ length: buffer.length - first }, (_, row) => buffer.getLine(first + row));
  };
  const textOf = (lines) =>
    lines
      .map((line) => line.translateToString(false, 0, emulator.cols).trimEnd())
      .join('\n')
      .trimEnd();

  const terminal = {
    raw: () => raw,
    visibleLines: () => linesFrom(emulator.buffer.active.baseY),
    screen: () => textOf(terminal.visibleLines()),
    /** The scrollback as well as the screen. */
    text: () => textOf(linesFrom(0)),
    isOnBoard: () => emulator.buffer.active.type === 'alternate',
    wraps: () => emulator.modes.wraparoundMode,
    isCursorShown: () => raw.lastIndexOf('\x1b[?25h') >= raw.lastIndexOf('\x1b[?25l'),
    press: (keys) => child.write(keys),
    until: (holds) => until(holds, () => `Gave up on ${holds}. The screen:\n${terminal.screen()}`),
    waitFor: (text) =>
      until(
        () =>
          typeof text === 'string'
            ? terminal.screen().includes(text)
            : text.test(terminal.screen()),
        () => `No ${text} on the screen:\n${terminal.screen()}`,
      ),
    async answer(keys, expected) {
      child.write(keys);
      await terminal.waitFor(expected);
    },
    /** For the first key of a turn, which counts only after 150 ms of silence. */
    async afterSilence(keys, expected) {
      await setTimeout(200);
      await terminal.answer(keys, expected);
    },
    /** Moves a menu's pointer to an item, and takes it. */
    async pick(label, expected) {
      await terminal.waitFor(new RegExp(`^[❯> ] ${label}`, 'm'));
      const pointed = () =>
        terminal
          .screen()
          .match(/^[❯>] .*/gm)
          ?.at(-1) ?? '';
      while (!pointed().startsWith(label, 2)) {
        const before = pointed();
        child.write(key.down);
        await terminal.until(() => pointed() !== before && pointed() !== '');
      }
      await terminal.afterSilence(key.enter, expected);
    },
    device: () => child._pty,
    closeWindow: () => child.destroy(),
    resize(cols, rows) {
      emulator.resize(cols, rows);
      child.resize(cols, rows);
    },
  };
  return terminal;
}

/** Runs the program, then has the shell report the exit code and the terminal's modes. */
export function openTerminal(args, options = {}) {
  const command = `trap : INT; sh -c 'echo $$ >pid; exec rollstand "$@"' - ${args}; code=$?; stty -a >modes; echo "[exit $code]"; read`;
  const terminal = openShell(['-c', command], options);
  const read = (name) => readFileSync(join(sandbox.folder, name), 'utf8');
  return {
    ...terminal,
    signal: (name) => process.kill(Number(read('pid')), name),
    hasExited: () => /\[exit \d+\]/.test(terminal.raw()),
    /** Also checks that the terminal is as the program found it. */
    async exitCode() {
      await terminal.waitFor(/^(\^C)?\[exit \d+\]/m);
      expect(read('modes').split(/\s+/)).toEqual(
        expect.arrayContaining(['echo', 'icanon', 'isig']),
      );
      expect(terminal.isCursorShown()).toBe(true);
      expect(
        terminal
          .raw()
          .match(/\[\?2004[hl]/g)
          ?.at(-1),
      ).not.toBe('[?2004h');
      expect([terminal.isOnBoard(), terminal.wraps()]).toEqual([false, true]);
      expect(terminal.text()).not.toMatch(/\n\s+at |Error|unexpected fault/);
      return Number(/\[exit (\d+)\]/.exec(terminal.screen())[1]);
    },
  };
}
