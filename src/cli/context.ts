import { printable, type Work } from '../common/index.js';
import { Home } from '../storage/home.js';
import { codeFrom } from '../storage/random-code.js';
import { Exits } from '../terminal/io/exits.js';
import { withProgress } from '../terminal/io/progress.js';
import type { Io, System } from '../terminal/io/system.js';

/** What every command is given. It lasts for one run of the program. */
export interface Context extends Io {
  readonly home: Home;
  /** Gives a new seed or ID. */
  readonly newCode: () => string;
  /** Does slow work, with a progress bar on standard error. */
  readonly work: <Result>(work: Work<Result>) => Promise<Result>;
  /** Says whether the latest game is saved. It is set once a game has begun. */
  saveStatus?: () => string;
}

export function openContext(system: System): Context {
  // A message may quote a name or a file, which must not be able to command the terminal.
  const warn = (message: string) => void system.stderr.write(`${printable(message)}\n`);
  const io = { ...system, warn, exits: new Exits(system, warn) };
  return {
    ...io,
    home: new Home(system.env, system.platform),
    newCode: () => codeFrom(system.randomText()),
    work: (work) => withProgress(io, work),
  };
}
