import manifest from '../../package.json' with { type: 'json' };
import { BadValue, Failure, messageOf } from '../engine/index.js';
import { Exit } from '../session/front.js';
import { complain, flushed, watchExits } from '../terminal/io/exits.js';

function exitCodeOf(error: unknown): number {
  if (error instanceof Exit) return 0;
  // commander has said its piece already.
  if (error instanceof Error && 'exitCode' in error) return error.exitCode === 0 ? 0 : 2;
  const isExpected = error instanceof Failure || error instanceof BadValue;
  complain(isExpected ? error.message : `rollstand hit an unexpected fault: ${messageOf(error)}`);
  return error instanceof BadValue ? 2 : 1;
}

watchExits();
process.on('uncaughtException', (error) => process.exit(exitCodeOf(error)));

async function start(args: string[]) {
  // These two have nothing to parse, and come sooner without commander.
  if (args.join() === '--version') return void process.stdout.write(`${manifest.version}\n`);
  if (args.length === 0 && process.stdin.isTTY && process.stdout.isTTY) {
    await (await import('../terminal/io/appearance.js')).setAppearance({});
    return (await import('./commands/play.js')).sitDown({});
  }
  await (await import('./program.js')).buildProgram(args).parseAsync(args, { from: 'user' });
}

void start(process.argv.slice(2))
  .then(() => 0, exitCodeOf)
  // Not left to the event loop, which an open pipe would keep alive.
  .then((exitCode) => flushed().then(() => process.exit(exitCode)));
