import { setImmediate } from 'node:timers/promises';
import { Failure, grouped, limits, type Line, LineDecoder } from '../../engine/index.js';
import { Exit } from '../../session/ui.js';
import { systemClock } from '../io/clock.js';
import { warn } from '../io/exits.js';
import { Inbox } from '../io/inbox.js';
import type { Key } from '../keys/decoder.js';

const isTooLong = ({ text }: Line) => text.length > limits.line && [...text].length > limits.line;

/** What each key takes off the end of a secret. */
const erasers = new Map([
  ['backspace', /.$/u],
  ['ctrl-w', /\S*\s*$/],
  ['ctrl-u', /.*/],
]);

/** The one reader of lines. Unlike readline, it never holds more than a chunk of an endless line. */
export class LineReader {
  private readonly inbox = new Inbox<Line>(systemClock);
  private readonly decoder = new LineDecoder();
  private secret = '';
  private hasWarned = false;

  constructor() {
    const end = () => {
      if (this.decoder.rest().text !== '') this.inbox.put(this.decoder.rest());
      this.inbox.end(
        process.stdin.isTTY ? new Exit() : new Failure('The input ended before the game did.'),
      );
    };
    process.stdin
      .on('data', (chunk: Buffer) => process.stdin.isRaw || this.receive(chunk))
      .on('end', end)
      .on('error', end);
  }

  /** With echo off, the terminal no longer makes lines for us. */
  receiveKeys(keys: readonly Key[]): void {
    for (const { name, text = '' } of keys) {
      const typed =
        this.secret.replace(erasers.get(name) ?? '', '') + text.replace(/\p{Cc}+/gu, ' ');
      this.secret = name === 'return' ? '' : typed.slice(0, limits.line);
      if (name === 'return') this.inbox.put({ text: typed });
      if (name === 'ctrl-d') this.inbox.end(new Exit());
    }
  }

  private receive(chunk: Buffer): void {
    const lines = this.decoder.add(chunk);
    // A character takes four bytes at most, so a line this long is over the limit however it ends.
    if (this.decoder.rest().text.length > 4 * limits.line) lines.push(this.decoder.rest());
    for (const line of lines) this.inbox.put(line);
    if (!process.stdin.isTTY && lines.length > 0) process.stdin.pause();
  }

  /** The next line, or undefined at the deadline. At a terminal, the end of input is Exit. */
  async next(deadline = Infinity): Promise<string | undefined> {
    // A long script must not keep signals waiting.
    await setImmediate();
    if (this.inbox.items.length === 0) process.stdin.resume();
    if (!(await this.inbox.wait(deadline))) return undefined;
    const line = this.inbox.items.shift()!;
    if (isTooLong(line))
      throw new Failure(`An input line may have ${grouped(limits.line)} characters at most.`);
    if (line.isWindows1252 && !this.hasWarned) {
      this.hasWarned = true;
      warn(
        'Warning: the answers are not in UTF-8, so they are read as Windows-1252. If a name looks wrong, save them as UTF-8.',
      );
    }
    return line.text;
  }
}
