import {
  accessSync,
  appendFileSync,
  chmodSync,
  closeSync,
  constants,
  fsyncSync,
  lstatSync,
  openSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';
import { pid } from 'node:process';
import { fileVersionOf } from './files.js';
import { withLock } from './lock.js';

const statOf = (path: string) => statSync(path, { throwIfNoEntry: false });

/**
 * Gives the file that a path leads to through any symbolic links, even if that file is not there
 * yet.
 */
export function followLinks(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return statOf(path)
    ? realpathSync(path)
    : followLinks(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}

/** A file that is written under another name and then put in place, so that a crash leaves the old one or the new. */
export class TemporaryFile {
  private readonly temporaryPath: string;
  private readonly file: number;
  private isOpen = true;

  constructor(
    private readonly path: string,
    private readonly mode = statOf(path)?.mode,
  ) {
    // A rename would replace even a read-only file, so the permission is checked here.
    if (statOf(path)) accessSync(path, constants.W_OK);
    this.temporaryPath = `${path}.${pid}.tmp`;
    this.file = openSync(this.temporaryPath, 'w', mode);
  }

  write(text: string): void {
    writeFileSync(this.file, text);
  }

  /** `changedAt` is the time that the file is to have, in seconds. */
  putInPlace(changedAt?: number): void {
    // The rename may reach the disk before the contents do, and a power cut would then leave nothing.
    if (statOf(this.path)) fsyncSync(this.file);
    this.close();
    if (this.mode !== undefined) chmodSync(this.temporaryPath, this.mode);
    if (changedAt !== undefined) utimesSync(this.temporaryPath, changedAt, changedAt);
    renameSync(this.temporaryPath, this.path);
  }

  /** Removes the temporary file, unless it has been put in place. */
  discard(): void {
    this.close();
    rmSync(this.temporaryPath, { force: true });
  }

  private close(): void {
    if (this.isOpen) closeSync(this.file);
    this.isOpen = false;
  }
}

export function replaceFile(
  path: string,
  text: string,
  { mode, changedAt }: { mode?: number; changedAt?: number } = {},
): void {
  const temporary = new TemporaryFile(path, mode);
  try {
    temporary.write(text);
    temporary.putInPlace(changedAt);
  } finally {
    temporary.discard();
  }
}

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
