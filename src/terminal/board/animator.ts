import type { Clock } from '../io/clock.js';
import { frameTime } from './motion.js';

/** Keeps the time of one motion, and has each frame drawn. At rest it sets no timer. */
export class Animator {
  /** Undefined at rest. */
  time?: number;
  private cues: { at: number; action: () => void }[] = [];
  private callOff?: () => void;

  constructor(
    private readonly clock: Clock,
    private readonly redraw: () => void,
  ) {}

  start(length: number, speed: number): void {
    this.stop();
    if (length / speed === 0) return;
    const start = this.clock.now();
    const tick = () => {
      // Whole frames, so that a late timer draws what a punctual one would have.
      const time = frameTime * Math.round(((this.clock.now() - start) * speed) / frameTime);
      if (time >= length) return this.stop();
      this.time = time;
      this.runCues(time);
      this.redraw();
      this.callOff = this.clock.after(start + (time + frameTime) / speed - this.clock.now(), tick);
    };
    tick();
  }

  /** Does `action` at that time of the motion, or when it ends if that is sooner. */
  cue(at: number, action: () => void): void {
    this.cues.push({ at, action });
    this.runCues(this.time ?? Infinity);
  }

  rest(): Promise<void> {
    return new Promise((resolve) => this.cue(Infinity, resolve));
  }

  stop(): void {
    if (this.time === undefined) return;
    this.callOff?.();
    this.time = undefined;
    this.runCues(Infinity);
    this.redraw();
  }

  private runCues(time: number): void {
    const due = this.cues.filter(({ at }) => at <= time);
    this.cues = this.cues.filter(({ at }) => at > time);
    for (const { action } of due) action();
  }
}
