// Every way out of the program passes through here.
import type { System } from './system.js';

/** An exit code is 128 plus the signal's number. SIGBREAK is Ctrl-Break on Windows. */
const signalNumbers = { SIGHUP: 1, SIGINT: 2, SIGQUIT: 3, SIGTERM: 15, SIGBREAK: 21 };
type EndingSignal = keyof typeof signalNumbers;
export const endingSignals = Object.keys(signalNumbers) as EndingSignal[];

export class Exits {
  /** Settles with the exit code, once the terminal has been put back. */
  readonly exitCode: Promise<number>;
  /** Gives the line to print last of all, such as how to resume the game. */
  lastMessage?: () => string | undefined;
  private settle?: (exitCode: number) => void;
  /** The one that was added last comes first. */
  private cleanUps: (() => void)[] = [];

  constructor(
    private readonly system: Pick<System, 'signals' | 'stdin' | 'stdout' | 'stderr'>,
    private readonly warn: (message: string) => void,
  ) {
    this.exitCode = new Promise((resolve) => (this.settle = resolve));
    const { signals, stdout, stderr } = system;
    for (const signal of endingSignals) signals.on(signal, () => this.exitBy(signal));
    signals.on('SIGTSTP', () => this.suspendUnlessRaw());
    // A file that outgrows its limit must be a failed write, and not the end of the game.
    signals.on('SIGXFSZ', () => undefined);
    stdout.on('error', (error) => this.exitWithoutOutput(error));
    // There is nowhere left to report a failure of standard error.
    stderr.on('error', () => undefined);
  }

  /** Has the action done however the program ends. The function that is returned cancels that. */
  atExit(action: () => void): () => void {
    this.cleanUps.unshift(action);
    return () => (this.cleanUps = this.cleanUps.filter((other) => other !== action));
  }

  cleanUp(): void {
    for (const action of this.cleanUps.splice(0)) action();
  }

  /** Only the first call counts, since cleaning up can itself lead to another. */
  exit(exitCode: number): void {
    const { settle } = this;
    if (!settle) return;
    this.settle = undefined;
    this.cleanUp();
    const message = this.lastMessage?.();
    if (message) this.warn(message);
    settle(exitCode);
  }

  exitBy(signal: EndingSignal): void {
    const { signals, stdin } = this.system;
    // Putting back a terminal that another job has taken would stop the program, not end it.
    if (stdin.isRaw && signals.isInBackground())
      signals.withoutListeners(() => signals.send(signal, 'self'));
    this.exit(128 + signalNumbers[signal]);
  }

  /** Settles once all that was written has gone out. If writing fails, the program ends instead. */
  flushed(): Promise<void> {
    const { stdout, stderr } = this.system;
    return new Promise((resolve) => {
      stdout.write('', (error) => error ?? stderr.write('', () => resolve()));
    });
  }

  /**
   * Without a listener, Ctrl-Z would stop the program anywhere, even halfway through a write. A
   * listener runs only between jobs. Raw mode has its own, which also puts the terminal back.
   */
  private suspendUnlessRaw(): void {
    const { signals, stdin } = this.system;
    if (!stdin.isRaw) signals.withoutListeners(() => signals.send('SIGTSTP', 'self'));
  }

  private exitWithoutOutput(error: NodeJS.ErrnoException): void {
    this.lastMessage = undefined;
    // A reader such as `head` has read all that it wanted.
    if (error.code === 'EPIPE' || error.code === 'ECONNRESET') return this.exit(0);
    if (this.system.stdout.isTTY) return this.exitBy('SIGHUP');
    this.warn(`Cannot write the output (${error.message}).`);
    this.exit(1);
  }
}
