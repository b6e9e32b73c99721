// inquirer's select, on streams of our own, which keeps raw mode, signals and resizing in one place.
import { PassThrough, Writable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { createPromptModule } from 'inquirer';
import { range } from '../../engine/index.js';

/** It moves the pointer and takes the choice. The lines, which must fit any window, are ours. */
export function openSelect(
  count: number,
  initial: number | undefined,
  onMove: (index: number) => void,
) {
  const output = new Writable({
    write(chunk: Buffer, _encoding, done) {
      const pointed = /@ (\d+)/.exec(String(chunk));
      if (pointed) onMove(Number(pointed[1]));
      done();
    },
  });
  const input = new PassThrough();
  const stop = new AbortController();
  // So wide that inquirer never wraps a line: the Screen knows the real width.
  const streams = {
    input,
    output: Object.assign(output, { columns: 100_000 }),
    signal: stop.signal,
  };
  const choices = range(count).map((value) => ({ name: `${value}`, value }));
  const answered = createPromptModule(streams)<{ index: number }>([
    {
      type: 'select',
      name: 'index',
      message: '?',
      choices,
      default: initial,
      pageSize: count,
      theme: { icon: { cursor: '@' }, style: { highlight: (line: string) => line } },
    },
  ]);
  return {
    press: (name: string) => input.emit('keypress', name.length === 1 ? name : undefined, { name }),
    /** By the next turn of the event loop it has its answer, or is ready for another key. */
    answer: async () => (await Promise.race([answered, setImmediate(undefined)]))?.index,
    close: () => (stop.abort(), answered.catch(() => undefined)),
  };
}
