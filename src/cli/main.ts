// The entry point: runs the command line, and turns its outcome into an exit code.
import { CommanderError } from 'commander';
import { BadValue, Failure } from '../common/index.js';
import { Exit } from '../session/ui.js';
import { flushed, warn, watchExits } from '../terminal/io/exits.js';
import { runProgram } from './program.js';
import { withShortValues } from './typed-flags.js';

// For the launcher, which reports an unexpected fault.
export { takeWordOnSaving } from './record-saver.js';

function exitCodeOf(error: unknown): number {
  if (error instanceof Exit) return 0;
  // commander has printed its own message.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  // The launcher reports any other error, since a Node that is too old may be its cause.
  if (!(error instanceof Failure || error instanceof BadValue)) throw error;
  warn(withShortValues(error.message, process.argv.slice(2)));
  return error instanceof BadValue ? 2 : 1;
}

async function main() {
  watchExits();
  const exitCode = await runProgram(process.argv.slice(2)).then(() => 0, exitCodeOf);
  await flushed();
  // An open pipe on standard input would otherwise keep the program alive.
  process.exit(exitCode);
}

void main();
