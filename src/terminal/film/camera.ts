// The board itself, on a clock that jumps from one timer to the next.
import { setImmediate } from 'node:timers/promises';
import chalk from 'chalk';
import { appearance } from '../../render/index.js';
import type { Ui } from '../../session/ui.js';
import { openBoard } from '../board/board.js';
import type { Clock } from '../io/clock.js';
import { Screen } from '../io/screen.js';
import { Keyboard } from '../keys/keyboard.js';

export const filmSize = { columns: 80, rows: 24 };
const restOnLastFrame = 4000;

export interface Frame {
  readonly time: number;
  /** What was sent to the terminal, and what that then showed. */
  readonly output: string;
  readonly lines: readonly string[];
}

export interface Film {
  readonly frames: readonly Frame[];
  readonly length: number;
}

/** Only flags decide how a film looks, never the terminal or the locale. */
export async function recordFilm(
  show: (ui: Ui) => Promise<void>,
  flags: { ascii?: boolean; color?: boolean },
): Promise<Film> {
  appearance.plain = false;
  appearance.ascii = Boolean(flags.ascii);
  chalk.level = flags.color === false ? 0 : 2;
  const timers = new Set<{ at: number; action: () => void }>();
  let time = 0;
  const clock: Clock = {
    now: () => time,
    after(wait, action) {
      const timer = { at: time + Math.ceil(wait), action };
      timers.add(timer);
      return () => timers.delete(timer);
    },
  };
  const frames: Frame[] = [];
  const screen: Screen = new Screen(
    (output) => {
      // The game is taken off the screen when it ends, and the film is to rest on its last picture.
      if (screen.lines.length > 0) frames.push({ time, output, lines: screen.lines });
    },
    () => ({ ...filmSize, columns: filmSize.columns - 1 }),
  );

  // A film lists no keys, since none work in it.
  const board = openBoard(screen, new Keyboard(clock), clock, false);
  let isOver = false;
  const shown = show(board).finally(() => (isOver = true));
  while (!isOver) {
    // One turn of the event loop for the game to move, and one for the screen to draw.
    await Promise.race([shown, setImmediate()]);
    await setImmediate();
    const [next] = [...timers].sort((a, b) => a.at - b.at);
    if (!next) continue;
    timers.delete(next);
    time = next.at;
    next.action();
  }
  await setImmediate();
  return { frames, length: time + restOnLastFrame };
}
