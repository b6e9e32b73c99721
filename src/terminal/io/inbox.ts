import type { Clock } from './clock.js';

/** Input that waits, in order, for its one reader, who sleeps with no polling while there is none. */
export class Inbox<Item> {
  items: Item[] = [];
  private ending?: Error;
  private wake?: () => void;

  constructor(private readonly clock: Clock) {}

  put(item: Item): void {
    this.items.push(item);
    this.wake?.();
  }

  /** The reader gets this error once it has taken all that came before. */
  end(error: Error): void {
    this.ending = error;
    this.wake?.();
  }

  /** The next item, or undefined at the deadline. */
  async next(deadline = Infinity): Promise<Item | undefined> {
    while (this.items.length === 0) {
      if (this.ending) throw this.ending;
      const left = deadline - this.clock.now();
      if (left <= 0) return undefined;
      let callOff: (() => void) | undefined;
      await new Promise<void>((resolve) => {
        this.wake = resolve;
        if (left < Infinity) callOff = this.clock.after(left, resolve);
      });
      callOff?.();
    }
    return this.items.shift();
  }
}
