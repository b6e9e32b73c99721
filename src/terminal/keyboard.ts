import { emitKeypressEvents, type Key } from 'node:readline';
import { limits } from '../core/limits.js';
import { Doorbell } from './doorbell.js';
import { Exit, exitBy } from './exits.js';

const quietTime = 150;

/** A key's name, or else the character that it types. Chords have none. */
export const nameOf = ({ name, sequence, ctrl, meta }: Key): string =>
  name === 'escape'
    ? name
    : ctrl || meta
      ? ''
      : name === 'enter'
        ? 'return'
        : (name ?? sequence ?? '');

/** The one reader of keys. They wait here, in order, for whichever question comes next. */
export class Keyboard {
  private queue: Key[] = [];
  private readonly bell = new Doorbell();
  private deadKeys: readonly string[] = [];
  private deadUntil = 0;
  private wantsOut = false;

  constructor() {
    const hangUp = () => exitBy('SIGHUP');
    emitKeypressEvents(process.stdin);
    process.stdin
      .on('keypress', (_text, key: Key) => this.receive(key))
      .on('end', hangUp)
      .on('error', hangUp);
  }

  private receive(key: Key): void {
    if (this.deadKeys.includes(nameOf(key)) && performance.now() < this.deadUntil) {
      this.deadUntil = performance.now() + quietTime;
      return;
    }
    if (key.ctrl && key.name === 'd') this.wantsOut = true;
    else if (this.queue.length < limits.line) this.queue.push(key);
    this.bell.ring();
  }

  dropWaiting(): void {
    this.queue = [];
  }

  /** Ignores `keys` until none of them has come for a moment. */
  hush(keys: readonly string[]): void {
    this.deadKeys = keys;
    this.deadUntil = performance.now() + quietTime;
  }

  /** The next key, or undefined at the deadline. Ctrl-D is Exit wherever it is pressed. */
  async next(deadline = Infinity): Promise<Key | undefined> {
    while (this.queue.length === 0) {
      if (this.wantsOut) throw new Exit();
      if (!(await this.bell.wait(deadline))) return undefined;
    }
    return this.queue.shift();
  }
}
