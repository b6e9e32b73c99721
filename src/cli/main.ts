import { CommanderError } from 'commander';
import { BadValue, Failure, messageOf } from '../engine/index.js';
import { Exit } from '../session/front.js';
import { complain, flushed, watchExits } from '../terminal/io/exits.js';
import { buildProgram } from './program.js';

function exitCodeOf(error: unknown): number {
  if (error instanceof Exit) return 0;
  // commander has said its piece already.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  const isExpected = error instanceof Failure || error instanceof BadValue;
  complain(isExpected ? error.message : `rollstand hit an unexpected fault: ${messageOf(error)}`);
  return error instanceof BadValue ? 2 : 1;
}

watchExits();
process.on('uncaughtException', (error) => process.exit(exitCodeOf(error)));

const args = process.argv.slice(2);
void buildProgram(args)
  .parseAsync(args, { from: 'user' })
  .then(() => 0, exitCodeOf)
  // Not left to the event loop, which an open pipe would keep alive.
  .then((exitCode) => flushed().then(() => process.exit(exitCode)));
