// A window only ever appends to a file that it made itself, and puts that file in place with a
// rename. So two windows cannot mix their lines, and there is no lock to be left behind.
import {
  accessSync,
  appendFileSync,
  closeSync,
  constants,
  fstatSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { stampOf } from './files.js';

function stampAt(path: string): string | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats && stampOf(stats);
}

/** Keeps a file in step with a growing list of lines. After a fault, the next write catches up. */
export class Writer {
  private written = 0;

  constructor(
    private path: string,
    /** The file as this window last saw it. */
    private stamp: string | undefined,
    /** Where to write instead, when the file has been changed by somebody else. */
    private readonly divert: () => string,
  ) {}

  write(lines: readonly string[]): void {
    if (this.written === 0 || !this.append(lines.slice(this.written).join(''))) this.replace(lines);
    this.written = lines.length;
  }

  private append(text: string): boolean {
    if (stampAt(this.path) === undefined) return false;
    const file = openSync(this.path, constants.O_WRONLY | constants.O_APPEND);
    try {
      if (stampOf(fstatSync(file)) !== this.stamp) return false;
      try {
        appendFileSync(file, text);
      } catch (error) {
        // Half a line may be there now. Readers drop it, and the next write replaces the file.
        this.written = 0;
        throw error;
      } finally {
        this.stamp = stampOf(fstatSync(file));
      }
      return true;
    } finally {
      closeSync(file);
    }
  }

  private replace(lines: readonly string[]): void {
    // A rename would get past a file's own protection.
    if (stampAt(this.path) !== undefined) accessSync(this.path, constants.W_OK);
    const draft = `${this.path}.${process.pid}.tmp`;
    try {
      writeFileSync(draft, lines.join(''));
      const stamp = stampAt(draft);
      if (stampAt(this.path) !== this.stamp) this.path = this.divert();
      renameSync(draft, this.path);
      this.stamp = stamp;
    } finally {
      rmSync(draft, { force: true });
    }
  }
}
