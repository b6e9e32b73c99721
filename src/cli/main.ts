// The entry point. It runs the command line, and turns the outcome into an exit code.
import { CommanderError } from 'commander';
import { BadValue, Failure } from '../common/index.js';
import { Exit } from '../session/ui.js';
import type { System } from '../terminal/io/system.js';
import { type Context, openContext } from './context.js';
import { runProgram } from './program.js';
import { withShortValues } from './typed-flags.js';

export { realSystem } from './real-system.js';

async function runToExitCode(context: Context): Promise<number> {
  try {
    await runProgram(context);
    return 0;
  } catch (error) {
    if (error instanceof Exit) return 0;
    // commander has printed its own message.
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    // The launcher reports any other error, since a Node that is too old may be its cause.
    if (!(error instanceof Failure || error instanceof BadValue)) throw error;
    context.warn(withShortValues(error.message, context.args));
    return error instanceof BadValue ? 2 : 1;
  }
}

async function runToEnd(context: Context): Promise<number> {
  const { exits } = context;
  const exitCode = await runToExitCode(context);
  await exits.flushed();
  exits.exit(exitCode);
  return exits.exitCode;
}

/** Runs the program once, and gives its exit code. The caller then ends the process. */
export function main(system: System): Promise<number> {
  const context = openContext(system);
  system.onFault(() => {
    try {
      context.exits.cleanUp();
    } catch {
      // The game's summary is drawn once the terminal is back, and can meet the same fault.
    }
    return context.saveStatus?.();
  });
  // A signal, or output that fails, ends the program while its command is still running.
  return Promise.race([runToEnd(context), context.exits.exitCode]);
}
