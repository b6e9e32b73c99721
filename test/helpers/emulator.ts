// A terminal emulator, and what can be read on it.
import { Terminal } from '@xterm/headless';
import { range } from '../../src/common/index.js';

export const newEmulator = (cols = 80, rows = 24) =>
  new Terminal({ cols, rows, allowProposedApi: true, scrollback: 5000 });

/** Settles once the emulator has taken all of it in. */
export const show = (emulator, output) => new Promise((resolve) => emulator.write(output, resolve));

/** The lines that are in view or, from 0, the scrollback as well. */
export function linesOn({ buffer: { active } }, from = active.baseY) {
  return range(active.length - from).map((row) => active.getLine(from + row));
}

export const textOn = (emulator, from) =>
  linesOn(emulator, from)
    .map((line) => line.translateToString(false, 0, emulator.cols).trimEnd())
    .join('\n')
    .trimEnd();

/** The item of a menu that has one of these pointers, with its description, if any has. */
export const pointedOn = (emulator, pointers) =>
  textOn(emulator)
    .match(new RegExp(`(?<=^[${pointers}] ).*`, 'gm'))
    ?.at(-1);
