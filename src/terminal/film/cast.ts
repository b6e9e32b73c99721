// Writes a film as an asciicast of version 2. With no timestamp, one game gives the same bytes.
import { cursorHide, cursorShow, cursorTo } from '@inquirer/ansi';
import type { Work } from '../../common/index.js';
import { toAnsi } from '../../render/index.js';
import { eraseLine } from '../io/screen.js';
import { type Film, filmSize } from './capture.js';

export const castStart = `{"version":2,"width":${filmSize.columns},"height":${filmSize.rows},"title":"rollstand: `;

const event = (time: number, output: string) => `${JSON.stringify([time / 1000, 'o', output])}\n`;

export function* makeCast(film: Film, title: string, write: (text: string) => void): Work<void> {
  const { runs, rows, duration } = film;
  const header = {
    version: 2,
    width: filmSize.columns,
    height: filmSize.rows,
    title: `rollstand: ${title}`,
    env: { TERM: 'xterm-256color' },
  };
  write(`${JSON.stringify(header)}\n`);

  const texts = runs.map((run) => toAnsi([run]));
  const times = [...new Set(rows.flat().map(({ time }) => time))].sort((a, b) => a - b);
  const changesWritten = rows.map(() => 0);
  for (const time of times) {
    let output = time === 0 ? cursorHide : '';
    rows.forEach((changes, row) => {
      const change = changes[changesWritten[row]!];
      if (change?.time !== time) return;
      output += cursorTo(0, row) + eraseLine + change.line.map((run) => texts[run]).join('');
      changesWritten[row]!++;
    });
    write(event(time, output));
    yield time / duration;
  }
  write(event(duration, cursorTo(0, filmSize.rows - 1) + cursorShow));
}
