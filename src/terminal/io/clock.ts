/** A clock in milliseconds. It is handed in, so that tests and films need not wait. */
export interface Clock {
  now(): number;
  /** Does the action after this time. It gives the function that cancels it. */
  after(time: number, action: () => void): () => void;
}

export const sleep = (clock: Clock, time: number): Promise<void> =>
  new Promise((resolve) => clock.after(time, resolve));
