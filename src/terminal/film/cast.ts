// asciicast, version 2. It has no timestamp, so the same game gives the same bytes.
import { cursorHide, cursorShow, cursorTo } from '@inquirer/ansi';
import type { Work } from '../../engine/index.js';
import { coloured } from '../../render/index.js';
import { eraseLine } from '../io/screen.js';
import { type Film, filmSize, runsIn } from './camera.js';

export const castStart = `{"version":2,"width":${filmSize.columns},"height":${filmSize.rows},"title":"rollstand: `;

const event = (time: number, output: string) => `${JSON.stringify([time / 1000, 'o', output])}\n`;

export function* makeCast(film: Film, title: string, write: (text: string) => void): Work<void> {
  const { runs, tracks, length } = film;
  const header = {
    version: 2,
    width: filmSize.columns,
    height: filmSize.rows,
    title: `rollstand: ${title}`,
    env: { TERM: 'xterm-256color' },
  };
  write(`${JSON.stringify(header)}\n`);

  const texts = runs.map((run) => coloured([run]));
  const allTimes = [...new Set(tracks.flatMap(({ times }) => [...times]))].sort((a, b) => a - b);
  const changesMade = tracks.map(() => 0);
  for (const time of allTimes) {
    let output = time === 0 ? cursorHide : '';
    tracks.forEach(({ times, lineNumbers }, row) => {
      const next = changesMade[row]!;
      if (times[next] !== time) return;
      output +=
        cursorTo(0, row) +
        eraseLine +
        runsIn(film, lineNumbers[next]!)
          .map((run) => texts[run])
          .join('');
      changesMade[row] = next + 1;
    });
    write(event(time, output));
    yield time / length;
  }
  write(event(length, cursorTo(0, filmSize.rows - 1) + cursorShow));
}
