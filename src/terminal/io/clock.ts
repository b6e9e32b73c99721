/** Time in milliseconds. It is handed in, so that a test need not sleep. */
export interface Clock {
  now(): number;
  /** Returns the function that calls it off. */
  after(time: number, action: () => void): () => void;
}

export const systemClock: Clock = {
  // Not `performance`, which takes Node two milliseconds to load.
  now: () => 1000 * process.uptime(),
  after(time, action) {
    const timer = setTimeout(action, Math.ceil(time));
    return () => clearTimeout(timer);
  },
};
