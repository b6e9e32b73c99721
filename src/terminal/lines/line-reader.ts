import { isUtf8 } from 'node:buffer';
import { setImmediate } from 'node:timers/promises';
import { encodingOf, Failure, grouped, limits, lineEnd } from '../../engine/index.js';
import { Exit } from '../../session/front.js';
import { systemClock } from '../io/clock.js';
import { complain } from '../io/exits.js';
import { Inbox } from '../io/inbox.js';
import type { Key } from '../keys/decoder.js';
import { editUnseen, emptyLine, textOf } from '../keys/editor.js';

const isTooLong = (line: string) => line.length > limits.line && [...line].length > limits.line;

/** UTF-8 with a character for each byte, so that a line can be judged once it is whole. */
const bytesOf = (text: string | Buffer) => Buffer.from(text).toString('latin1');
const utf8Of = (bytes: string) => Buffer.from(bytes, 'latin1').toString();

/** The one reader of lines. Unlike readline, it never holds more than a chunk of an endless line. */
export class LineReader {
  private readonly inbox = new Inbox<string>(systemClock);
  private partial = '';
  private typed = emptyLine;
  private transcode?: (chunk: Buffer) => string;
  private afterReturn = false;
  private hasWarned = false;

  constructor() {
    const end = () => {
      if (this.partial !== '') this.inbox.put(this.partial);
      this.partial = '';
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
    for (const key of keys) {
      if (key.name === 'ctrl-d') this.inbox.end(new Exit());
      if (key.name === 'return') this.inbox.put(bytesOf(textOf(this.typed)));
      this.typed = key.name === 'return' ? emptyLine : editUnseen(this.typed, key);
    }
  }

  private receive(chunk: Buffer): void {
    const { stdin } = process;
    if (!this.transcode) {
      const decoder = new TextDecoder(stdin.isTTY ? 'utf-8' : encodingOf(chunk));
      this.transcode =
        decoder.encoding === 'utf-8'
          ? bytesOf
          : (chunk) => bytesOf(decoder.decode(chunk, { stream: true }));
    }
    const text = this.transcode(chunk);
    const lines = (this.partial + (this.afterReturn ? text.replace(/^\n/, '') : text)).split(
      lineEnd,
    );
    this.afterReturn = text.endsWith('\r');
    this.partial = lines.pop() ?? '';
    if (isTooLong(utf8Of(this.partial))) lines.push(this.partial);
    for (const line of lines) this.inbox.put(line);
    if (!stdin.isTTY && lines.length > 0) stdin.pause();
  }

  /** The next line, or undefined at the deadline. At a terminal, the end of input is Exit. */
  async next(deadline = Infinity): Promise<string | undefined> {
    // A long script must not keep signals waiting.
    await setImmediate();
    if (this.inbox.items.length === 0) process.stdin.resume();
    const line = await this.inbox.next(deadline);
    if (line === undefined) return undefined;
    if (isTooLong(utf8Of(line)))
      throw new Failure(`An input line may have ${grouped(limits.line)} characters at most.`);
    const bytes = Buffer.from(line, 'latin1');
    if (isUtf8(bytes)) return bytes.toString().replace(/^\ufeff/, '');
    if (!this.hasWarned)
      complain(
        'Warning: the answers are not in UTF-8, so they are read as Windows-1252. If a name looks wrong, save them as UTF-8.',
      );
    this.hasWarned = true;
    // As a stream, since some versions of Node otherwise take this encoding for Latin-1.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}
