import { emitKeypressEvents, type Key } from 'node:readline';
import { limits } from '../../engine/index.js';
import { Exit } from '../../session/front.js';
import type { Clock } from './clock.js';
import { Inbox } from './inbox.js';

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

/** The one reader of keys. They wait here for whichever question comes next. */
export class Keyboard {
  private readonly inbox: Inbox<Key>;
  private deadKeys: readonly string[] = [];
  private deadUntil = 0;

  constructor(
    input: NodeJS.ReadableStream,
    private readonly clock: Clock,
  ) {
    this.inbox = new Inbox(clock);
    emitKeypressEvents(input);
    input.on('keypress', (_text, key: Key) => this.receive(key));
  }

  private receive(key: Key): void {
    if (this.deadKeys.includes(nameOf(key)) && this.clock.now() < this.deadUntil)
      this.hush(this.deadKeys);
    else if (key.ctrl && key.name === 'd') this.inbox.end(new Exit());
    else if (this.inbox.items.length < limits.line) this.inbox.put(key);
  }

  dropWaiting(): void {
    this.inbox.items = [];
  }

  /** Ignores `keys` until none of them has come for a moment. */
  hush(keys: readonly string[]): void {
    this.deadKeys = keys;
    this.deadUntil = this.clock.now() + quietTime;
  }

  /** The next key, or undefined at the deadline. Ctrl-D is Exit wherever it is pressed. */
  next(deadline?: number): Promise<Key | undefined> {
    return this.inbox.next(deadline);
  }
}
