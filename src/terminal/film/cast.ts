// asciicast, version 2. It has no timestamp, so the same game gives the same bytes.
import { type Film, filmSize } from './camera.js';

export const castStart = `{"version":2,"width":${filmSize.columns},"height":${filmSize.rows},"title":"rollstand: `;

export function makeCast({ frames, length }: Film, title: string): string {
  const header = {
    version: 2,
    width: filmSize.columns,
    height: filmSize.rows,
    title: `rollstand: ${title}`,
    env: { TERM: 'xterm-256color' },
  };
  const events = [
    ...frames.map(({ time, output }) => [time / 1000, 'o', output]),
    [length / 1000, 'o', '\x1b[?25h'],
  ];
  return [header, ...events].map((line) => `${JSON.stringify(line)}\n`).join('');
}
