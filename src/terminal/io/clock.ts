/** Time in milliseconds. It is handed in, so that a test need not sleep. */
export interface Clock {
  now(): number;
  /** Returns the function that cancels it. */
  after(time: number, action: () => void): () => void;
}

export const sleep = (clock: Clock, time: number): Promise<void> =>
  new Promise((resolve) => clock.after(time, resolve));
