// Reads a terminal emulator as a player would, and types at it.
import { linesOn, newEmulator, pointedOn, textOn } from './emulator.js';
import { until } from './program.js';

export const key = {
  enter: '\r',
  tab: '\t',
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  end: '\x1b[F',
  escape: '\x1b',
  ctrlC: '\x03',
  ctrlD: '\x04',
  ctrlT: '\x14',
  ctrlZ: '\x1a',
};

/** A move is being asked for, with the focus on Roll. Given a name, it is that player's move. */
export const askedToRoll = (name = '.*') =>
  new RegExp(`^[❯>] +(\\[ )?(${name}: )${name === '.*' ? '?' : ''}Roll( |$)`, 'm');

/** `type` sends keys to the program. */
export function openScreen({ columns, rows }, type) {
  const emulator = newEmulator(columns, rows);
  let raw = '';
  // A test that waits looks at the screen far more often than the screen changes.
  let shown;
  emulator.onWriteParsed(() => (shown = undefined));
  emulator.onResize(() => (shown = undefined));
  const screen = () => (shown ??= textOn(emulator));
  const waitUntil = (holds) => until(holds, () => `Gave up on ${holds}. The screen:\n${screen()}`);
  const waitFor = (text) =>
    until(
      () => (typeof text === 'string' ? screen().includes(text) : text.test(screen())),
      () => `No ${text} on the screen:\n${screen()}`,
    );
  async function answer(keys, expected) {
    type(keys);
    await waitFor(expected);
  }
  const pointed = () => pointedOn(emulator, '❯>') ?? '';

  /** Moves a menu's pointer to the item that begins with `label`. */
  async function pointAt(label) {
    // In a low window, the item may be out of view until the pointer comes to it.
    await waitFor(new RegExp(`^[❯> ] ${label}|^↑↓ More`, 'm'));
    while (!pointed().startsWith(label)) {
      const before = pointed();
      type(key.down);
      await waitUntil(() => pointed() !== before && pointed() !== '');
    }
  }

  const isOnBoard = () => emulator.buffer.active.type === 'alternate';
  const wraps = () => emulator.modes.wraparoundMode;
  const isCursorShown = () => raw.lastIndexOf('\x1b[?25h') >= raw.lastIndexOf('\x1b[?25l');

  /** Also checks that the terminal is as the program found it. */
  async function exitCode() {
    await waitFor(/^(\^C)?\[exit \d+\]/m);
    expect([isOnBoard(), wraps(), isCursorShown()]).toEqual([false, true, true]);
    expect(raw.match(/\[\?2004[hl]/g)?.at(-1)).not.toBe('[?2004h');
    expect(textOn(emulator, 0)).not.toMatch(/\n\s+at |Error|a fault/);
    return Number(/\[exit (\d+)\]/.exec(screen())[1]);
  }

  return {
    ...{ isOnBoard, wraps, isCursorShown, exitCode },
    ...{ emulator, screen, waitFor, answer, pointAt, until: waitUntil, press: type },
    receive: (text) => emulator.write(text, () => (raw += text)),
    raw: () => raw,
    visibleLines: () => linesOn(emulator),
    /** The scrollback as well as the screen. */
    text: () => textOn(emulator, 0),
    async pick(label, expected) {
      await pointAt(label);
      await answer(key.enter, expected);
    },
  };
}
