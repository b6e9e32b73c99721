// All that the program takes from the world around it, apart from files. The launcher gives it the
// real things, and a test gives it its own.
import type { Readable, Writable } from 'node:stream';
import type { Clock } from './clock.js';
import type { Exits } from './exits.js';

export interface Input extends Readable {
  readonly isTTY?: boolean;
  readonly isRaw?: boolean;
  /** Only a terminal has this. */
  setRawMode(isRaw: boolean): unknown;
}

export interface Output extends Writable {
  readonly isTTY?: boolean;
  readonly columns?: number;
  readonly rows?: number;
}

export interface Signals {
  on(signal: NodeJS.Signals, listener: () => void): unknown;
  off(signal: NodeJS.Signals, listener: () => void): unknown;
  /** Sends a signal to this process, or to the shell's whole job, which may include npx. */
  send(signal: NodeJS.Signals, to: 'self' | 'job'): void;
  /**
   * Runs an action that may stop the program. A stopped program cannot run a listener, and while it
   * has one, no signal can end it either. So the listeners are taken off until the action is over.
   */
  withoutListeners(action: () => void): void;
  /** Whether another job of the shell has the terminal. */
  isInBackground(): boolean;
}

export interface SystemClock extends Clock {
  /** Repeats the action until the function that is returned has been called. */
  every(time: number, action: () => void): () => void;
  /** The date and the time of day. */
  date(): Date;
}

export interface System {
  /** The words of the command line, after the name of the program. */
  readonly args: readonly string[];
  readonly env: NodeJS.ProcessEnv;
  readonly platform: NodeJS.Platform;
  readonly osRelease: string;
  /** The path by which the program was started. */
  readonly launcherPath: string;
  /** The path of the built script that runs a strategy file. */
  readonly strategyProcessPath: string;
  readonly stdin: Input;
  readonly stdout: Output;
  readonly stderr: Output;
  readonly signals: Signals;
  readonly clock: SystemClock;
  /** Gives a text that has never been given before. Seeds and IDs are made from it. */
  readonly randomText: () => string;
  /**
   * Says what to do if the program has to stop because of a fault of its own. The handler puts the
   * terminal back, and gives a sentence on whether the game is saved, if there is a game.
   */
  readonly onFault: (handler: () => string | undefined) => void;
}

/** The system as one run of the program uses it. */
export interface Io extends System {
  readonly exits: Exits;
  /** Writes one line to standard error. */
  readonly warn: (message: string) => void;
}
