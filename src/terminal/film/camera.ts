// The board itself, on a clock that jumps from one timer to the next.
import { setImmediate } from 'node:timers/promises';
import chalk from 'chalk';
import { range } from '../../engine/index.js';
import { appearance, coloured, type Run, runsOf } from '../../render/index.js';
import type { Ui } from '../../session/ui.js';
import { openBoard } from '../board/board.js';
import type { Clock } from '../io/clock.js';
import { Screen } from '../io/screen.js';
import { Keyboard } from '../keys/keyboard.js';
import { NumberList } from './number-list.js';

export const filmSize = { columns: 80, rows: 24 };
const restOnLastFrame = 4000;

/** One row of the screen: from each of the times on, it shows the line with that number. */
export interface Track {
  readonly times: Uint32Array;
  readonly lineNumbers: Uint32Array;
}

/** A film keeps only what changes, since a long one has over a hundred thousand frames. */
export interface Film {
  /** Each distinct run, once. */
  readonly runs: readonly Run[];
  /** Each distinct line, as the numbers of its runs with commas between them. An array takes several times the memory. */
  readonly lines: readonly string[];
  /** From the top row down. Each starts at time 0. */
  readonly tracks: readonly Track[];
  readonly length: number;
}

export const runsIn = ({ lines }: Film, lineNumber: number) =>
  lines[lineNumber]!.split(',').filter(Boolean).map(Number);

/** Keeps each distinct item once, and numbers them. */
export class Catalogue<Item> {
  readonly items: Item[] = [];
  private readonly numbers = new Map<string, number>();

  numberOf(key: string, item: Item): number {
    if (!this.numbers.has(key)) this.numbers.set(key, this.items.push(item) - 1);
    return this.numbers.get(key)!;
  }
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
  const [runs, lines] = [new Catalogue<Run>(), new Catalogue<string>()];
  const tracks = range(filmSize.rows).map(() => ({
    times: new NumberList(),
    lineNumbers: new NumberList(),
  }));
  let picture: Pick<Screen, 'lines' | 'sent'> = { lines: [] };
  let kept: typeof picture | undefined;
  /** Only the last picture before the clock moves on is ever seen. */
  function keepPicture() {
    tracks.forEach(({ times, lineNumbers }, row) => {
      if (kept && kept.sent?.[row] === picture.sent?.[row]) return;
      const numbers = runsOf(picture.lines[row] ?? []).map((run) =>
        runs.numberOf(coloured([run]), run),
      );
      const line = numbers.join();
      const lineNumber = lines.numberOf(line, line);
      if (lineNumbers.all.at(-1) === lineNumber) return;
      times.add(time);
      lineNumbers.add(lineNumber);
    });
    kept = picture;
  }
  const screen: Screen = new Screen(
    () => {
      // The game is taken off the screen when it ends, and the film is to rest on its last picture.
      if (screen.lines.length > 0) picture = { lines: screen.lines, sent: screen.sent };
    },
    () => ({ ...filmSize, columns: filmSize.columns - 1 }),
  );

  // A film lists no keys, since none work in it.
  const board = openBoard(screen, new Keyboard(clock), clock, false);
  let isOver = false;
  const shown = show(board);
  const stop = () => (isOver = true);
  shown.then(stop, stop);
  while (!isOver) {
    // One turn of the event loop for the game to move, and one for the screen to draw.
    await setImmediate();
    await setImmediate();
    const [next] = [...timers].sort((a, b) => a.at - b.at);
    if (!next) continue;
    timers.delete(next);
    if (next.at > time) keepPicture();
    time = next.at;
    next.action();
  }
  await shown;
  await setImmediate();
  keepPicture();
  return {
    runs: runs.items,
    lines: lines.items,
    tracks: tracks.map(({ times, lineNumbers }) => ({
      times: times.all,
      lineNumbers: lineNumbers.all,
    })),
    length: time + restOnLastFrame,
  };
}
