// Replaces a file in such a way that a crash leaves either the old one or the new.
import {
  accessSync,
  chmodSync,
  closeSync,
  constants,
  fsyncSync,
  lstatSync,
  openSync,
  readlinkSync,
  realpathSync,
  renameSync,
  statSync,
  unlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';
import { pid } from 'node:process';

export const statOf = (path: string) => statSync(path, { throwIfNoEntry: false });

/** On Windows, Node 23 to 24.13.0 has an `rmSync` that deletes nothing if a path is not ASCII. */
export function removeFile(path: string): void {
  try {
    unlinkSync(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
  }
}

/** Gives the file that a path leads to through any links, even if it is not there yet. */
export function followLinks(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return statOf(path)
    ? realpathSync(path)
    : followLinks(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}

/**
 * A file that is written under another name and then put in place, so that a crash leaves the old
 * one or the new.
 */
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
    // The rename may reach the disk before the contents do, and a power cut would leave nothing.
    if (statOf(this.path)) fsyncSync(this.file);
    this.close();
    if (this.mode !== undefined) chmodSync(this.temporaryPath, this.mode);
    if (changedAt !== undefined) utimesSync(this.temporaryPath, changedAt, changedAt);
    renameSync(this.temporaryPath, this.path);
  }

  /** Removes the temporary file, unless it has been put in place. */
  discard(): void {
    this.close();
    removeFile(this.temporaryPath);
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
