import { setImmediate } from 'node:timers/promises';
import { TextDecoder } from 'node:util';
import { encodingOf, Failure, grouped, limits, lineEnd } from '../../engine/index.js';
import { Exit } from '../../session/front.js';
import { systemClock } from '../io/clock.js';
import { Inbox } from '../io/inbox.js';

const isTooLong = (line: string) => line.length > limits.line && [...line].length > limits.line;

/** With echo off, the terminal no longer rubs out for us. */
function applyErasures(line: string): string {
  const kept: string[] = [];
  for (const char of line) {
    if (char === '\x7f' || char === '\b') kept.pop();
    else if (char === '\x15') kept.length = 0;
    else if (char >= ' ') kept.push(char);
  }
  return kept.join('');
}

/** The one reader of lines. Unlike readline, it never holds more than a chunk of an endless line. */
export class LineReader {
  private readonly inbox = new Inbox<string>(systemClock);
  private partial = '';
  private decoder?: TextDecoder;
  private afterReturn = false;

  constructor() {
    const end = () => {
      if (this.partial !== '') this.inbox.put(this.partial);
      this.partial = '';
      this.inbox.end(
        process.stdin.isTTY ? new Exit() : new Failure('The input ended before the game did.'),
      );
    };
    process.stdin
      .on('data', (chunk: Buffer) => this.receive(chunk))
      .on('end', end)
      .on('error', end);
  }

  private receive(chunk: Buffer): void {
    const { stdin } = process;
    this.decoder ??= new TextDecoder(stdin.isTTY ? 'utf-8' : encodingOf(chunk));
    const text = this.decoder.decode(chunk, { stream: true });
    const lines = (this.partial + (this.afterReturn ? text.replace(/^\n/, '') : text)).split(
      lineEnd,
    );
    this.afterReturn = text.endsWith('\r');
    this.partial = lines.pop() ?? '';
    if (isTooLong(this.partial)) lines.push(this.partial);
    for (const line of lines) this.inbox.put(stdin.isRaw ? applyErasures(line) : line);
    if (stdin.isRaw && text.includes('\x04')) this.inbox.end(new Exit());
    if (!stdin.isTTY && lines.length > 0) stdin.pause();
  }

  /** The next line, or undefined at the deadline. At a terminal, the end of input is Exit. */
  async next(deadline = Infinity): Promise<string | undefined> {
    // A long script must not keep signals waiting.
    await setImmediate();
    if (this.inbox.items.length === 0) process.stdin.resume();
    const line = await this.inbox.next(deadline);
    if (line && isTooLong(line))
      throw new Failure(`An input line may have ${grouped(limits.line)} characters at most.`);
    return line;
  }
}
