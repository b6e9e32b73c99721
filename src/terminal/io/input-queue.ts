import type { Clock } from './clock.js';

/**
 * Holds input in order until its one reader takes it. The reader sleeps while there is none, and
 * does not poll.
 */
export class InputQueue<Item> {
  items: Item[] = [];
  private endError?: Error;
  private wake?: () => void;

  constructor(private readonly clock: Clock) {}

  put(item: Item): void {
    this.items.push(item);
    this.wake?.();
  }

  /** The reader gets this error once it has taken all that came before. */
  end(error: Error): void {
    this.endError = error;
    this.wake?.();
  }

  /** Waits for an item, and leaves it in place. Gives false at the deadline. */
  async wait(deadline = Infinity): Promise<boolean> {
    while (this.items.length === 0) {
      if (this.endError) throw this.endError;
      const timeLeft = deadline - this.clock.now();
      if (timeLeft <= 0) return false;
      let cancelTimer: (() => void) | undefined;
      await new Promise<void>((resolve) => {
        this.wake = resolve;
        if (timeLeft < Infinity) cancelTimer = this.clock.after(timeLeft, resolve);
      });
      cancelTimer?.();
    }
    return true;
  }
}
