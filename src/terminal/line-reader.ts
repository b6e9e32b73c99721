import { setImmediate } from 'node:timers/promises';
import { TextDecoder } from 'node:util';
import { encodingOf, lineEnd } from '../core/encoding.js';
import { Failure } from '../core/errors.js';
import { limits } from '../core/limits.js';
import { grouped } from '../core/words.js';
import { Doorbell } from './doorbell.js';
import { Exit } from './exits.js';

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
  private lines: string[] = [];
  private partial = '';
  private ended = false;
  private decoder?: TextDecoder;
  private afterReturn = false;
  private readonly bell = new Doorbell();

  constructor() {
    const end = () => {
      if (this.partial !== '') this.lines.unshift(this.partial);
      this.partial = '';
      this.ended = true;
      this.bell.ring();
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
    // Latest first, so that taking a line is a cheap pop.
    this.lines = [...(stdin.isRaw ? lines.map(applyErasures) : lines).reverse(), ...this.lines];
    if (stdin.isRaw && text.includes('\x04')) this.ended = true;
    if (!stdin.isTTY && this.lines.length > 0) stdin.pause();
    this.bell.ring();
  }

  /** The next line, or undefined at the deadline. At a terminal, the end of input is Exit. */
  async next(deadline = Infinity): Promise<string | undefined> {
    // A long script must not keep signals waiting.
    await setImmediate();
    while (this.lines.length === 0) {
      if (this.ended)
        throw process.stdin.isTTY
          ? new Exit()
          : new Failure('The input ended before the game did.');
      process.stdin.resume();
      if (!(await this.bell.wait(deadline))) return undefined;
    }
    const line = this.lines.pop() ?? '';
    if (isTooLong(line))
      throw new Failure(`An input line may have ${grouped(limits.line)} characters at most.`);
    return line;
  }
}
