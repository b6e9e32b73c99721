/** Time in milliseconds. It is handed in, so that a test need not sleep. */
export interface Clock {
  now(): number;
  /** Returns the function that cancels it. */
  after(time: number, action: () => void): () => void;
}

export const systemClock: Clock = {
  now: () => performance.now(),
  after(time, action) {
    const timer = setTimeout(action, Math.ceil(time));
    return () => clearTimeout(timer);
  },
};
