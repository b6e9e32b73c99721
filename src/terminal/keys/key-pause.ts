// When a turn or a game ends, the playing keys are ignored until they have been left alone for a
// moment. That keeps somebody who is still tapping Roll from playing the next person's turn.
import type { Clock } from '../io/clock.js';
import type { Key } from './decoder.js';

/** These are in milliseconds. A key that is held down repeats faster than a finger can tap. */
const longestRepeatGap = 110;
const usualQuiet = 150;
/** Taps are ignored for this long at most, so that an eager child is not locked out. */
const longestPause = 2000;

export class KeyPause {
  private names: readonly string[] = [];
  /** How long the keys have to be left alone. */
  private quiet = 0;
  private end = 0;
  private latestEnd = 0;
  private lastKey = { name: '', time: 0, isHeld: false };
  private cancelTimer?: () => void;
  private onEnd?: () => void;

  constructor(private readonly clock: Clock) {}

  get isOn(): boolean {
    return this.clock.now() < this.end;
  }

  start(names: readonly string[], quiet = usualQuiet): void {
    this.names = names;
    this.quiet = quiet;
    this.latestEnd = this.clock.now() + longestPause;
    this.endAt(this.clock.now() + quiet);
  }

  /** Ends the pause without the action of `whenOver`. */
  stop(): void {
    this.onEnd = undefined;
    this.endAt(this.clock.now());
  }

  /** Waits for quiet once more. Only a key that is held down can take that past the limit. */
  prolong(): void {
    const now = this.clock.now();
    const endIfTapped = Math.min(now + this.quiet, this.latestEnd);
    this.endAt(Math.max(endIfTapped, this.lastKey.isHeld ? now + longestRepeatGap : 0));
  }

  /** Every key must pass through here as it comes. One that is ignored prolongs the pause. */
  letsThrough({ name }: Key): boolean {
    const time = this.clock.now();
    const isHeld = name === this.lastKey.name && time - this.lastKey.time < longestRepeatGap;
    this.lastKey = { name, time, isHeld };
    if (!this.isOn || !this.names.includes(name)) return true;
    this.prolong();
    return false;
  }

  /** Sets the one action that is done when the pause ends, or takes it away. */
  whenOver(action: (() => void) | undefined): void {
    this.onEnd = action;
    this.endAt(this.end);
  }

  private endAt(end: number): void {
    this.end = end;
    this.cancelTimer?.();
    this.cancelTimer = this.onEnd && this.clock.after(end - this.clock.now(), this.onEnd);
  }
}
