import type { Clock } from '../io/clock.js';
import { frameTime } from './motion.js';

/** Keeps the time of one animation, and has each frame drawn. At rest it sets no timer. */
export class Animator {
  /** The time since the animation began. It is undefined while nothing moves. */
  time?: number;
  private waiting: { time: number; action: () => void }[] = [];
  private cancelTimer?: () => void;

  constructor(
    private readonly clock: Clock,
    private readonly redraw: () => void,
  ) {}

  start(length: number, speed: number): void {
    this.stop();
    if (length / speed === 0) return;
    const start = this.clock.now();
    const tick = () => {
      // The time is rounded to whole frames, so that a late timer draws the same as any other.
      const time = frameTime * Math.round(((this.clock.now() - start) * speed) / frameTime);
      if (time >= length) return this.stop();
      this.setTime(time);
      const next = start + (time + frameTime) / speed;
      this.cancelTimer = this.clock.after(next - this.clock.now(), tick);
    };
    tick();
  }

  stop(): void {
    this.cancelTimer?.();
    if (this.time !== undefined) this.setTime(undefined);
  }

  /** Does `action` at that time of the motion, or when it ends if that is sooner. */
  at(time: number, action: () => void): void {
    if (time <= (this.time ?? Infinity)) action();
    else this.waiting.push({ time, action });
  }

  untilStopped(): Promise<void> {
    return new Promise((resolve) => this.at(Infinity, resolve));
  }

  private setTime(time: number | undefined): void {
    this.time = time;
    for (const waiting of this.waiting.splice(0)) this.at(waiting.time, waiting.action);
    this.redraw();
  }
}
