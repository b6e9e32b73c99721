// The one place where bytes become text. Files and piped answers may be UTF-8 or UTF-16, and a
// line of answers that is neither is read as Windows-1252.

export const lineEnd = /\r\n|\r|\n/;

/** Files and answers begin with ASCII, so UTF-16 shows even without its byte order mark. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return 'utf-8';
}

/** Decodes piece by piece. A character that a piece cuts in half waits for the next. */
export function streamDecoder(encoding = 'utf-8', fatal = false): (bytes: Uint8Array) => string {
  const decoder = new TextDecoder(encoding, { fatal });
  return (bytes) => decoder.decode(bytes, { stream: true });
}

/** Bytes that are not text become U+FFFD, or with `fatal`, an error. */
export function decodeFile(bytes: Uint8Array, fatal = false): string {
  const encoding = encodingOf(bytes);
  // A power cut can leave zero bytes at the end, and DOS's copy a Ctrl-Z.
  const length = bytes.findLastIndex((byte) => byte !== 0 && byte !== 0x1a) + 1;
  const end = encoding === 'utf-8' ? length : length + (length % 2);
  return streamDecoder(encoding, fatal)(bytes.subarray(0, end));
}

export interface Line {
  readonly text: string;
  readonly isWindows1252?: boolean;
}

/** Cuts input into lines as it arrives. */
export class LineDecoder {
  /** The line so far. It is UTF-8 with one character for each byte, until the line is whole. */
  private partial = '';
  private toUtf8?: (chunk: Buffer) => Buffer;
  private endedInReturn = false;

  /** Gives the lines that this chunk completes. */
  add(chunk: Buffer): Line[] {
    this.toUtf8 ??= converterFrom(encodingOf(chunk));
    const bytes = this.toUtf8(chunk).toString('latin1');
    const lines = (this.partial + (this.endedInReturn ? bytes.replace(/^\n/, '') : bytes)).split(
      lineEnd,
    );
    this.endedInReturn = bytes.endsWith('\r');
    this.partial = lines.pop()!;
    return lines.map(decodeLine);
  }

  /** The line that has not ended yet. */
  rest(): Line {
    return decodeLine(this.partial);
  }
}

function converterFrom(encoding: string): (chunk: Buffer) => Buffer {
  const decode = streamDecoder(encoding);
  return (chunk) => (encoding === 'utf-8' ? chunk : Buffer.from(decode(chunk)));
}

function decodeLine(line: string): Line {
  const bytes = Buffer.from(line, 'latin1');
  try {
    return { text: new TextDecoder('utf-8', { fatal: true }).decode(bytes) };
  } catch {
    return { text: streamDecoder('windows-1252')(bytes), isWindows1252: true };
  }
}
