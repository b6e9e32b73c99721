import { appearance } from '../render/index.js';
import type { Front } from '../session/front.js';
import { screenSize } from './io/appearance.js';
import { systemClock } from './io/clock.js';
import { exitBy } from './io/exits.js';
import { enterRawMode } from './io/raw-mode.js';
import { Screen } from './io/screen.js';
import { Keyboard } from './keys/keyboard.js';

const [markPastes, unmarkPastes] = ['\x1b[?2004h', '\x1b[?2004l'];

/** Lends `use` the front end that suits the terminal, and puts the terminal back afterwards. */
export async function withFront(use: (front: Front) => Promise<void>): Promise<void> {
  const { stdin, stdout } = process;
  if (!stdin.isTTY || !stdout.isTTY || appearance.plain)
    return use((await import('./lines/lines.js')).openLines());
  const { openBoard } = await import('./board/board.js');
  const screen = new Screen((text) => stdout.write(text), screenSize);
  const hangUp = () => exitBy('SIGHUP');
  stdout.on('resize', () => screen.refresh());
  stdin.on('end', hangUp).on('error', hangUp);
  const keyboard = new Keyboard(systemClock);
  const board = openBoard(screen, keyboard, systemClock);
  const close = enterRawMode({
    onKeys(keys) {
      if (keys.some(({ name }) => name === 'ctrl-l')) screen.startOver();
      keyboard.receive(keys);
    },
    onTake(isDisturbed) {
      stdout.write(markPastes);
      if (isDisturbed) screen.startOver();
      else screen.refresh();
    },
    onLeave(forGood) {
      if (forGood) board.leave();
      screen.stepAside();
      stdout.write(unmarkPastes);
    },
  });
  await use(board).finally(close);
}
