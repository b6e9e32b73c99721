import { appendFileSync, readFileSync } from 'node:fs';
import { fileVersionOf } from './files.js';
import { withLock } from './lock.js';
import { followLinks, replaceFile, statOf } from './replace-file.js';

/** Keeps a file in step with a list of lines. After a failed write, the next one catches up. */
export class LineWriter {
  /** The list that was last written, and how many of its lines the file is known to hold. */
  private lines?: readonly string[];
  private written = 0;

  constructor(
    private readonly path: string,
    /** The version of the file that this window last saw. */
    private fileVersion?: string,
    /** The mode for a new file. */
    public mode?: number,
  ) {}

  /** Gives false, and writes nothing, if somebody else has changed the file. */
  write(lines: readonly string[]): boolean {
    // Another list may differ anywhere, so nothing is known about what the file holds of it.
    if (lines !== this.lines) this.written = 0;
    this.lines = lines;
    const target = followLinks(this.path);
    return withLock(target, () => this.update(target, lines));
  }

  private update(path: string, lines: readonly string[]): boolean {
    const stats = statOf(path);
    this.mode = stats?.mode ?? this.mode;
    if (stats && fileVersionOf(stats) !== this.fileVersion) return false;
    const missing = stats && this.missingFrom(path, lines);
    // If this fails, half a line may be there. Readers drop it, and the next write looks again.
    this.written = 0;
    try {
      if (missing === undefined) replaceFile(path, lines.join(''), { mode: this.mode });
      else appendFileSync(path, missing);
    } finally {
      const after = statOf(path);
      this.fileVersion = after && fileVersionOf(after);
    }
    this.written = lines.length;
    return true;
  }

  /** Gives what has to be appended, or undefined unless the file holds a beginning of the lines. */
  private missingFrom(path: string, lines: readonly string[]): string | Buffer | undefined {
    if (this.written > 0) return lines.slice(this.written).join('');
    const [inFile, all] = [readFileSync(path), Buffer.from(lines.join(''))];
    return inFile.equals(all.subarray(0, inFile.length)) ? all.subarray(inFile.length) : undefined;
  }
}
