import { limits } from '../../engine/index.js';
import { Exit } from '../../session/front.js';
import type { Clock } from '../io/clock.js';
import { Inbox } from '../io/inbox.js';
import type { Key } from './decoder.js';

const quietTime = 150;
/** A terminal sends a long paste in pieces, each at least this long and this soon after the last. */
const piece = { keys: 200, gap: 50 };

/** Tells whether keys that came together are text, such as a paste that was not marked as one. */
export type IsText = (keys: readonly Key[]) => boolean;

/** The one reader of keys. They wait here, as they came together, for the next question. */
export class Keyboard {
  private readonly inbox: Inbox<{ keys: Key[]; time: number }>;
  private current = { keys: [] as Key[], time: 0 };
  private judge?: IsText;
  private textUntil = -Infinity;
  private deadKeys: readonly string[] = [];
  private deadUntil = 0;

  /** Hears of every key, as it comes and as it is taken, even one that counts for nothing. */
  onKey?: () => void;

  constructor(private readonly clock: Clock) {
    this.inbox = new Inbox(clock);
  }

  receive(all: readonly Key[]): void {
    const time = this.clock.now();
    this.onKey?.();
    const isDead = ({ name }: Key) => time < this.deadUntil && this.deadKeys.includes(name);
    if (all.some(isDead)) this.hush(this.deadKeys);
    const keys = all.filter((key) => !isDead(key));
    if (keys.length > 0 && this.inbox.items.length < limits.line) this.inbox.put({ keys, time });
    if (keys.some(({ name }) => name === 'ctrl-d')) this.inbox.end(new Exit());
  }

  dropWaiting(): void {
    this.inbox.items = [];
    this.current.keys = [];
  }

  /** Takes these keys out of those that wait, and hushes them if there were any. */
  drop(names: readonly string[]): void {
    for (const chunk of this.inbox.items) {
      const kept = chunk.keys.filter(({ name }) => !names.includes(name));
      if (kept.length < chunk.keys.length) this.hush(names);
      chunk.keys = kept;
    }
  }

  /** Ignores `keys` until none of them has come for a moment. */
  hush(keys: readonly string[]): void {
    this.deadKeys = keys;
    this.deadUntil = this.clock.now() + quietTime;
  }

  /**
   * The next key, or undefined at the deadline. A reader that wants no text gives `isText`, and
   * gets no part of a paste. Ctrl-D is Exit wherever it is pressed.
   */
  async next(isText?: IsText, deadline?: number): Promise<Key | undefined> {
    for (;;) {
      const { keys, time } = this.current;
      if (keys.length === 0) {
        const next = await this.inbox.next(deadline);
        if (!next) return undefined;
        [this.current, this.judge] = [next, undefined];
      } else if (isText && isText !== this.judge && this.isPasted(isText)) {
        if (keys.length >= piece.keys) this.textUntil = time + piece.gap;
        keys.length = 0;
      } else {
        this.judge = isText;
        const key = keys.shift()!;
        this.onKey?.();
        if (!isText || key.name !== 'paste') return key;
      }
    }
  }

  private isPasted(isText: IsText): boolean {
    const { keys, time } = this.current;
    const typed = keys.filter(({ name }) => name !== 'paste');
    return time < this.textUntil || (typed.length > 1 && isText(typed));
  }
}
