// Piped answers are UTF-8, or UTF-16 with a byte order mark.
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { Failure, lineEnd, notUtf8Message } from '../../common/index.js';

const [lineFeed, carriageReturn] = [0x0a, 0x0d];

/** Cuts input into lines as it arrives. */
export class LineDecoder {
  /** The line that has not ended yet. */
  rest = '';
  private decoder?: InstanceType<typeof TextDecoder>;
  private linesRead = 0;
  private endedInReturn = false;

  /** Gives the lines that this chunk completes. It throws at the first that is not text. */
  *add(chunk: Buffer): Generator<string> {
    this.decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? 'utf-8', { fatal: true });
    // The bytes are decoded a line at a time, so that the answers before a bad line are played.
    let start = 0;
    for (const [index, byte] of chunk.entries()) {
      if (byte !== lineFeed && byte !== carriageReturn && index < chunk.length - 1) continue;
      yield* this.addText(this.decode(chunk.subarray(start, index + 1)));
      start = index + 1;
    }
  }

  /** Gives a last line that has no line end. */
  *end(): Generator<string> {
    const rest = this.rest + this.decode();
    if (rest) yield rest;
  }

  /** With no bytes, it checks that the input did not end inside a character. */
  private decode(bytes?: Buffer): string {
    try {
      return this.decoder?.decode(bytes, { stream: bytes !== undefined }) ?? '';
    } catch {
      throw this.notText();
    }
  }

  private *addText(text: string): Generator<string> {
    if (text === '') return;
    // A CR LF may be split between two pieces of text, and its LF must not end another line.
    const added = this.endedInReturn ? text.replace(/^\n/, '') : text;
    const lines = (this.rest + added).split(lineEnd);
    this.endedInReturn = text.endsWith('\r');
    this.rest = lines.pop()!;
    for (const line of lines) {
      // UTF-16 with no byte order mark is valid UTF-8, with a zero beside each letter.
      if (line.includes('\0')) throw this.notText();
      this.linesRead++;
      yield line;
    }
  }

  private notText(): Failure {
    return new Failure(`The input, line ${this.linesRead + 1}: ${notUtf8Message}`);
  }
}
