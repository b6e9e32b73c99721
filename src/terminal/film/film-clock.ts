import type { Clock } from '../io/clock.js';

interface Timer {
  readonly time: number;
  readonly action: () => void;
}

/** A clock that moves only when it is told to jump to its next timer, so a film takes no time. */
export class FilmClock implements Clock {
  private time = 0;
  private readonly timers = new Set<Timer>();

  now(): number {
    return this.time;
  }

  after(wait: number, action: () => void): () => void {
    const timer = { time: this.time + Math.ceil(wait), action };
    this.timers.add(timer);
    return () => this.timers.delete(timer);
  }

  /** Runs the earliest timer, if any. If that moves the time on, `beforeJump` is called first. */
  runNextTimer(beforeJump: () => void): void {
    const [next] = [...this.timers].sort((a, b) => a.time - b.time);
    if (!next) return;
    this.timers.delete(next);
    if (next.time > this.time) beforeJump();
    this.time = next.time;
    next.action();
  }
}
