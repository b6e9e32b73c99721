import { cursorShow } from '@inquirer/ansi';
import { appearance, toAnsi } from '../render/index.js';
import type { Ui } from '../session/ui.js';
import { plainText } from '../view/index.js';
import { openBoard } from './board/board.js';
import { screenSize } from './io/detect-appearance.js';
import { enterRawMode } from './io/raw-mode.js';
import { Screen } from './io/screen.js';
import type { Io } from './io/system.js';
import { Keyboard } from './keys/keyboard.js';
import { openLines } from './lines/lines.js';

// This switches to the alternate screen, which leaves the shell's own lines untouched. It turns
// auto-wrap off, so that a name which is wider than expected cannot push a row down. It also asks
// the terminal to mark pastes.
const takeScreen = '\x1b[?1049h\x1b[?7l\x1b[?2004h';
// The board is erased first, for a terminal that has no alternate screen.
const giveScreenBack = `\x1b[H\x1b[J\x1b[?2004l\x1b[?7h\x1b[?1049l${cursorShow}`;

/** Calls `use` with the interface that suits the terminal, and then puts the terminal back. */
export async function withUi(io: Io, use: (ui: Ui) => Promise<void>): Promise<void> {
  const { stdin, stdout, clock, signals, exits, warn } = io;
  if (!stdin.isTTY || !stdout.isTTY || appearance.plain) return use(openLines(io));

  let hasScreen = false;
  const screen = new Screen(
    (text) => hasScreen && stdout.write(text),
    () => screenSize(stdout),
  );
  const keyboard = new Keyboard(clock);
  const board = openBoard(screen, keyboard, clock);
  const hangUp = () => exits.exitBy('SIGHUP');
  stdin.on('end', hangUp).on('error', hangUp);
  // Node's own 'resize' does not come if the window has changed and changed back.
  signals.on('SIGWINCH', () => screen.redraw());

  const leaveRawMode = enterRawMode(io, {
    onKeys(keys) {
      if (keys.some(({ name }) => name === 'ctrl-l')) screen.redraw();
      keyboard.receive(keys);
    },
    onTake() {
      stdout.write(takeScreen);
      hasScreen = true;
      screen.redraw();
    },
    onLeave(isForGood) {
      hasScreen = false;
      stdout.write(giveScreenBack);
      if (!isForGood) return;
      for (const { lines, isWarning } of board.transcript())
        for (const line of lines)
          if (isWarning) warn(plainText(line));
          else stdout.write(`${toAnsi(line)}\n`);
    },
  });
  await use(board).finally(leaveRawMode);
}
