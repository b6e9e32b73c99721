import { setImmediate } from 'node:timers/promises';
import { Failure, withThousands } from '../../common/index.js';
import { limits } from '../../engine/index.js';
import { Exit } from '../../session/ui.js';
import type { Clock } from '../io/clock.js';
import { InputQueue } from '../io/input-queue.js';
import type { Input } from '../io/system.js';
import type { Key } from '../keys/decoder.js';
import { LineDecoder } from './line-decoder.js';

/** The limit counts characters. The first test is quick, and spares most lines the second. */
const isTooLong = (text: string) => text.length > limits.line && [...text].length > limits.line;

/** Each of these keys erases what its pattern matches at the end of a hidden answer. */
const erasedByKey = new Map([
  ['backspace', /.$/u],
  ['ctrl-w', /\S*\s*$/],
  ['ctrl-u', /.*/],
]);

/** Reads the lines of standard input. Unlike readline, it does not keep all of an endless one. */
export class LineReader {
  private readonly queue: InputQueue<string | Failure>;
  private readonly decoder = new LineDecoder();
  private hiddenAnswer = '';

  constructor(
    private readonly stdin: Input,
    clock: Clock,
  ) {
    this.queue = new InputQueue(clock);
    const end = () => {
      this.enqueue(this.decoder.end());
      this.queue.end(
        this.stdin.isTTY ? new Exit() : new Failure('The input ended before the game did.'),
      );
    };
    this.stdin
      .on('data', (chunk: Buffer) => {
        // In raw mode the same bytes arrive as keys, through `receiveKeys`.
        if (!this.stdin.isRaw) this.receive(chunk);
      })
      .on('end', end)
      .on('error', end);
  }

  /**
   * Makes lines out of keys. While an answer is hidden, the terminal is in raw mode and no longer
   * does that itself.
   */
  receiveKeys(keys: readonly Key[]): void {
    for (const { name, text = '' } of keys) {
      const kept = this.hiddenAnswer.replace(erasedByKey.get(name) ?? '', '');
      this.hiddenAnswer = (kept + text.replace(/\p{Cc}+/gu, ' ')).slice(0, limits.line);
      if (name === 'return') {
        this.queue.put(this.hiddenAnswer);
        this.hiddenAnswer = '';
      }
      if (name === 'ctrl-d') this.queue.end(new Exit());
    }
  }

  /** A line that is not text is queued as a Failure, so that those before it are read first. */
  private enqueue(lines: Iterable<string>): void {
    try {
      for (const line of lines) this.queue.put(line);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.queue.put(error);
    }
  }

  private receive(chunk: Buffer): void {
    this.enqueue(this.decoder.add(chunk));
    // A line that is already too long is queued at once, since its end may never come.
    if (isTooLong(this.decoder.rest)) this.queue.put(this.decoder.rest);
    // A pipe is read no further until these lines have been used.
    if (!this.stdin.isTTY && this.queue.items.length > 0) this.stdin.pause();
  }

  /** Waits for the next line. At a terminal, the end of input is Exit. */
  async next(): Promise<string> {
    await this.waitForLine(Infinity);
    return this.takeLine();
  }

  /** Like `next`, but it gives undefined if no line has come by the deadline. */
  async nextBefore(deadline: number): Promise<string | undefined> {
    return (await this.waitForLine(deadline)) ? this.takeLine() : undefined;
  }

  /** Takes the lines that have been typed, if any of them fits. */
  takeIfAny(fits: (line: string) => boolean): boolean {
    const hasAny = this.queue.items.some((line) => typeof line === 'string' && fits(line));
    if (hasAny) this.queue.items = [];
    return hasAny;
  }

  private async waitForLine(deadline: number): Promise<boolean> {
    // A long script must not keep signals waiting.
    await setImmediate();
    if (this.queue.items.length === 0) this.stdin.resume();
    return this.queue.wait(deadline);
  }

  private takeLine(): string {
    const line = this.queue.items.shift()!;
    if (line instanceof Failure) throw line;
    if (isTooLong(line))
      throw new Failure(`An input line may have ${withThousands(limits.line)} characters at most.`);
    return line;
  }
}
