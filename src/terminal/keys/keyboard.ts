import { limits } from '../../engine/index.js';
import { Back, Exit } from '../../session/ui.js';
import type { Clock } from '../io/clock.js';
import { InputQueue } from '../io/input-queue.js';
import type { Key } from './decoder.js';
import { KeyPause } from './key-pause.js';
import { readsAsText, type TakenKeys, textOf } from './taken-keys.js';

/**
 * A terminal sends a long paste in pieces. Each has at least this many keys, and comes within this
 * many milliseconds of the last.
 */
const pastePiece = { keys: 200, gap: 50 };

/** Keys that came together. */
interface KeyGroup {
  keys: Key[];
  readonly time: number;
}

/**
 * If more characters came at once than a name can hold, they are joined into a paste, although they
 * came without its marks.
 */
function joinText({ keys }: KeyGroup): void {
  const end = keys.findIndex(({ text }) => text === undefined);
  const run = end < 0 ? keys : keys.slice(0, end);
  if (run.length > limits.name) keys.splice(0, run.length, { name: 'paste', text: textOf(run) });
}

/** All keys come through here, and wait until a question takes them. */
export class Keyboard {
  /** This is called whenever keys come, even keys that are being ignored. */
  onKeys?: () => void;
  readonly pause: KeyPause;
  private readonly queue: InputQueue<KeyGroup>;
  /** Keys that come before this time are more of a paste that had no marks. */
  private pasteEnds = -Infinity;

  constructor(private readonly clock: Clock) {
    this.queue = new InputQueue(clock);
    this.pause = new KeyPause(clock);
  }

  receive(all: readonly Key[]): void {
    const time = this.clock.now();
    this.onKeys?.();
    const keys = all.filter((key) => this.pause.letsThrough(key));
    if (keys.length > 0 && this.queue.items.length < limits.line) this.queue.put({ keys, time });
    // Ctrl-D is Exit wherever it is pressed.
    if (keys.some(({ name }) => name === 'ctrl-d')) this.queue.end(new Exit());
  }

  /** Throws Back or Exit if a key for either is waiting, whatever keys came before it. */
  throwIfLeaving(): void {
    // A q that came together with other keys may be part of a paste.
    const names = this.queue.items.flatMap(({ keys }) => (keys.length === 1 ? keys[0]!.name : []));
    if (names.includes('q') || names.includes('ctrl-d')) throw new Exit();
    if (!names.includes('escape')) return;
    this.dropWaiting();
    throw new Back();
  }

  hasKeys(): boolean {
    return this.queue.items.length > 0;
  }

  /**
   * Drops the waiting keys with these names, or all of them if no names are given. It gives whether
   * there were any.
   */
  dropWaiting(names?: readonly string[]): boolean {
    const isDropped = ({ name }: Key) => !names || names.includes(name);
    const hadAny = this.queue.items.some(({ keys }) => keys.some(isDropped));
    for (const group of this.queue.items) group.keys = group.keys.filter((key) => !isDropped(key));
    this.queue.items = this.queue.items.filter(({ keys }) => keys.length > 0);
    return hadAny;
  }

  /**
   * Gives the next key, or undefined at the deadline or once the signal has been aborted. A reader
   * that wants no text passes the keys that it takes, and then gets no part of a paste.
   */
  async next(taken?: TakenKeys, deadline?: number, signal?: AbortSignal): Promise<Key | undefined> {
    while ((await this.queue.wait(deadline)) && !signal?.aborted) {
      const group = this.queue.items[0];
      if (group && taken) this.dropText(group, taken);
      else if (group) joinText(group);
      const key = group?.keys.shift();
      if (group?.keys.length === 0) this.queue.items.shift();
      if (key && !(taken && key.name === 'paste')) return key;
    }
    return undefined;
  }

  /** Reads keys where no prompt is open, until `handle` gives a result or the deadline comes. */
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

  private dropText(group: KeyGroup, taken: TakenKeys): void {
    const typed = group.keys.filter(({ name }) => name !== 'paste');
    const isText = group.time < this.pasteEnds || (typed.length > 1 && readsAsText(typed, taken));
    if (!isText) return;
    if (typed.length >= pastePiece.keys) this.pasteEnds = group.time + pastePiece.gap;
    group.keys = [];
  }
}
