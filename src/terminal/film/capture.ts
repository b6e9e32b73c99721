// Captures a film by running the real board on a clock that jumps from one timer to the next.
import { setImmediate } from 'node:timers/promises';
import chalk from 'chalk';
import { range } from '../../common/index.js';
import { appearance, type Run, runsOf, type Styled, toAnsi } from '../../render/index.js';
import type { Ui } from '../../session/ui.js';
import { openBoard } from '../board/board.js';
import { Screen } from '../io/screen.js';
import { Keyboard } from '../keys/keyboard.js';
import { Catalogue } from './catalogue.js';
import { FilmClock } from './film-clock.js';

export const filmSize = { columns: 80, rows: 24 };
const lastFrameTime = 4000;

/** From this time on, a row of the screen shows another line. */
export interface RowChange {
  readonly time: number;
  /** The line, as indexes into the film's `runs`. */
  readonly line: readonly number[];
}

/** A film keeps only what changes, because a long one has over a hundred thousand frames. */
export interface Film {
  /** Every distinct run of text in the film, listed once. */
  readonly runs: readonly Run[];
  /** The changes to each row of the screen, from the top. A row's first is at time 0. */
  readonly rows: readonly (readonly RowChange[])[];
  /** How long the film lasts, in milliseconds. */
  readonly duration: number;
}

/** Only flags decide how a film looks, never the terminal or the locale. */
export async function captureFilm(
  show: (ui: Ui) => Promise<void>,
  flags: { ascii?: boolean; color?: boolean },
): Promise<Film> {
  appearance.plain = false;
  appearance.ascii = Boolean(flags.ascii);
  chalk.level = flags.color === false ? 0 : 2;

  const clock = new FilmClock();
  const runs = new Catalogue<Run>();
  const lines = new Catalogue<readonly number[]>();
  const rows = range(filmSize.rows).map((): RowChange[] => []);
  let frame: readonly Styled[] = [];

  /** Notes the rows in which the frame differs from the one before. */
  function keepFrame() {
    rows.forEach((changes, row) => {
      const numbers = runsOf(frame[row] ?? []).map((run) => runs.numberOf(toAnsi([run]), run));
      // Equal lines share one array, which saves memory and lets them be compared with !==.
      const line = lines.items[lines.numberOf(numbers.join(), numbers)]!;
      if (changes.at(-1)?.line !== line) changes.push({ time: clock.now(), line });
    });
  }
  const screen: Screen = new Screen(
    () => {
      // The game is taken off the screen when it ends, but the film has to rest on its last frame.
      if (screen.lines.length > 0) frame = screen.lines;
    },
    () => ({ ...filmSize, columns: filmSize.columns - 1 }),
  );

  // A film lists no keys, since none work in it.
  const board = openBoard(screen, new Keyboard(clock), clock, { showsKeys: false });
  let isOver = false;
  const shown = show(board);
  const stop = () => (isOver = true);
  shown.then(stop, stop);
  while (!isOver) {
    // The game needs one turn of the event loop to move, and the screen needs another to draw.
    await setImmediate();
    await setImmediate();
    // Of the frames that are drawn at one instant, only the last is ever seen.
    clock.runNextTimer(keepFrame);
  }
  await shown;
  await setImmediate();
  keepFrame();
  return { runs: runs.items, rows, duration: clock.now() + lastFrameTime };
}
