import { limits } from '../../engine/index.js';
import { Exit } from '../../session/ui.js';
import type { Clock } from '../io/clock.js';
import { Inbox } from '../io/input-queue.js';
import type { Key } from './decoder.js';
import { readsAsText, type TakenKeys, textOf } from './taken-keys.js';

/** Longer than the gap between two repeats of a key that is held down. */
const usualRest = 150;
/** A terminal sends a long paste in pieces, each at least this long and this soon after the last. */
const piece = { keys: 200, gap: 50 };

/** Keys that came together. */
interface Burst {
  keys: Key[];
  readonly time: number;
}

/** More characters at once than a name can hold are a paste, though it came without its marks. */
function joinText({ keys }: Burst): void {
  const end = keys.findIndex(({ text }) => text === undefined);
  const run = end < 0 ? keys : keys.slice(0, end);
  if (run.length > limits.name) keys.splice(0, run.length, { name: 'paste', text: textOf(run) });
}

/** The one reader of keys. They wait here for the next question. */
export class Keyboard {
  /** Called whenever keys come, even keys that count for nothing. */
  onKeys?: () => void;
  private readonly inbox: Inbox<Burst>;
  private pasteEnds = -Infinity;
  private ignored = { names: [] as readonly string[], rest: 0, until: 0 };

  constructor(private readonly clock: Clock) {
    this.inbox = new Inbox(clock);
  }

  receive(all: readonly Key[]): void {
    const time = this.clock.now();
    this.onKeys?.();
    const { names, rest, until } = this.ignored;
    const keys = all.filter(({ name }) => time >= until || !names.includes(name));
    if (keys.length < all.length) this.ignoreKeys(names, rest);
    if (keys.length > 0 && this.inbox.items.length < limits.line) this.inbox.put({ keys, time });
    // Ctrl-D is Exit wherever it is pressed.
    if (keys.some(({ name }) => name === 'ctrl-d')) this.inbox.end(new Exit());
  }

  hasKeys(): boolean {
    return this.inbox.items.length > 0;
  }

  /** Drops the keys that are waiting: all of them, or only these. Tells whether there were any. */
  dropWaiting(names?: readonly string[]): boolean {
    const isDropped = ({ name }: Key) => !names || names.includes(name);
    const hadAny = this.inbox.items.some(({ keys }) => keys.some(isDropped));
    for (const burst of this.inbox.items) burst.keys = burst.keys.filter((key) => !isDropped(key));
    this.inbox.items = this.inbox.items.filter(({ keys }) => keys.length > 0);
    return hadAny;
  }

  /** Ignores these keys until none of them has been pressed for `rest` milliseconds. */
  ignoreKeys(names: readonly string[], rest = usualRest): void {
    this.ignored = { names, rest, until: this.clock.now() + rest };
  }

  /**
   * The next key, or undefined at the deadline or once the signal has been aborted. A reader that
   * wants no text says which keys it takes, and then gets no part of a paste.
   */
  async next(taken?: TakenKeys, deadline?: number, signal?: AbortSignal): Promise<Key | undefined> {
    while ((await this.inbox.wait(deadline)) && !signal?.aborted) {
      const burst = this.inbox.items[0];
      if (burst && taken) this.dropText(burst, taken);
      else if (burst) joinText(burst);
      const key = burst?.keys.shift();
      if (burst?.keys.length === 0) this.inbox.items.shift();
      if (key && !(taken && key.name === 'paste')) return key;
    }
    return undefined;
  }

  /** The loop for where nothing is asked. It ends when `handle` gives a result, or at the deadline. */
  async readUntil<Result>(
    taken: TakenKeys,
    handle: (key: Key) => Result | undefined,
    deadline?: number,
  ) {
    for (;;) {
      const key = await this.next(taken, deadline);
      const result = key && handle(key);
      if (!key || result !== undefined) return result;
    }
  }

  private dropText(burst: Burst, taken: TakenKeys): void {
    const typed = burst.keys.filter(({ name }) => name !== 'paste');
    const isText = burst.time < this.pasteEnds || (typed.length > 1 && readsAsText(typed, taken));
    if (!isText) return;
    if (typed.length >= piece.keys) this.pasteEnds = burst.time + piece.gap;
    burst.keys = [];
  }
}
