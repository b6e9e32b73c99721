import {
  accessSync,
  appendFileSync,
  chmodSync,
  constants,
  lstatSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';
import { withClaim } from './claim.js';
import { stampOf } from './files.js';

const statOf = (path: string) => statSync(path, { throwIfNoEntry: false });

/** The file that a path leads to through any symbolic links, even if it is not there yet. */
export function targetOf(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return statOf(path)
    ? realpathSync(path)
    : targetOf(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}

/** Puts the whole of a new file in place at once, so that a crash leaves the old one or the new. */
export function replaceFile(path: string, text: string, mode = statOf(path)?.mode): void {
  // A rename would get past a file's own protection.
  if (statOf(path)) accessSync(path, constants.W_OK);
  const draft = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, text, { mode });
    if (mode !== undefined) chmodSync(draft, mode);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Keeps a file in step with a growing list of lines. After a fault, the next write catches up. */
export class Writer {
  /** How many of the lines the file is known to hold. */
  private written = 0;
  private mode?: number;

  constructor(
    private path: string,
    /** The file as this window last saw it. */
    private stamp: string | undefined,
    /** Where to write instead, when the file has been changed by somebody else. */
    private readonly divert: () => string,
  ) {}

  write(lines: readonly string[]): void {
    for (;;) {
      const target = targetOf(this.path);
      if (withClaim(target, () => this.update(target, lines))) return;
      [this.path, this.stamp] = [this.divert(), undefined];
    }
  }

  private update(path: string, lines: readonly string[]): boolean {
    const stats = statOf(path);
    this.mode = stats?.mode ?? this.mode;
    if (stats && stampOf(stats) !== this.stamp) return false;
    const missing = stats && this.missingFrom(path, lines);
    // If this fails, half a line may be there. Readers drop it, and the next write looks again.
    this.written = 0;
    try {
      if (missing === undefined) replaceFile(path, lines.join(''), this.mode);
      else appendFileSync(path, missing);
    } finally {
      const after = statOf(path);
      this.stamp = after && stampOf(after);
    }
    this.written = lines.length;
    return true;
  }

  /** What to append, if the file holds a beginning of the lines. */
  private missingFrom(path: string, lines: readonly string[]): string | Buffer | undefined {
    if (this.written > 0) return lines.slice(this.written).join('');
    const [there, all] = [readFileSync(path), Buffer.from(lines.join(''))];
    return there.equals(all.subarray(0, there.length)) ? all.subarray(there.length) : undefined;
  }
}
