// inquirer's prompts, on streams of our own. They get their keys from the Keyboard, one at a time,
// and the Screen paints what they render. That keeps raw mode, signals and resizing in one place.
import type { Key } from 'node:readline';
import { PassThrough, Writable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { createPromptModule } from 'inquirer';
import type { Keyboard } from '../io/keyboard.js';

export interface Prompt<Answer> {
  readonly question: {
    type: 'select' | 'input' | 'password';
    message: string;
    [option: string]: unknown;
  };
  /** Receives each rendering, and the column of its cursor. */
  onRender(lines: string[], column: number): void;
  /** Sees each key first. It can hold the key back, or answer the prompt itself. */
  screenKey(key: Key): boolean | { answer: Answer };
}

const cursorCodes = /\x1b\[[\d;?]*[A-Za-ln-z]/g;

export async function runPrompt<Answer>(
  keyboard: Keyboard,
  prompt: Prompt<Answer>,
): Promise<Answer> {
  let lines: string[] = [];
  const output = new Writable({
    write(chunk: Buffer, _encoding, done) {
      const text = String(chunk);
      const rendered = text
        .replace(cursorCodes, '')
        .split('\n')
        .filter((line) => line.trim());
      if (rendered.length > 0) lines = rendered;
      const column = [...text.matchAll(/\x1b\[(\d+)G/g)].at(-1)?.[1] ?? 1;
      prompt.onRender(lines, Number(column) - 1);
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
  const answered = createPromptModule(streams)([{ ...prompt.question, name: 'answer' }]);
  try {
    for (;;) {
      // By the next turn of the event loop the prompt has its answer, or is ready for another key.
      const settled = await Promise.race([answered, setImmediate(undefined)]);
      if (settled) return settled.answer as Answer;
      const key = (await keyboard.next())!;
      const verdict = prompt.screenKey(key);
      if (typeof verdict === 'object') return verdict.answer;
      // As readline does, give no text for an escape sequence.
      if (verdict)
        input.emit('keypress', key.sequence?.startsWith('\x1b') ? undefined : key.sequence, key);
    }
  } finally {
    stop.abort();
    await answered.catch(() => undefined);
  }
}
