// Runs each strategy file in a process of its own, with limits on time and memory. That guards
// against accidents. It is no sandbox: a file has all the user's rights.
import { type ChildProcess, spawn } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { type Game, limits, range, type Studied, sum } from '../../engine/index.js';
import { parseJson } from '../../storage/json.js';
import { complain } from '../../terminal/io/exits.js';
import { showingProgress } from '../../terminal/io/progress.js';
import { linesShown, type Message, tooLarge } from './messages.js';

const tick = 100;
const reasons = {
  silent: `It took more than ${limits.strategySeconds} seconds to answer. Look for a loop that never ends, or slow work in each call.`,
  ended: 'It ended its own process before it had answered. Take out any process.exit.',
};

const running = new Set<ChildProcess>();

/** With its whole group, in case it started processes of its own. */
function kill(child: ChildProcess): void {
  if (!running.delete(child)) return;
  try {
    process.kill(-child.pid!, 'SIGKILL');
  } catch {
    child.kill('SIGKILL');
  }
}
process.on('exit', () => running.forEach(kill));

function studyFile(
  game: Game,
  file: string,
  settings: object,
  onProgress: (done: number) => void,
): Promise<{ result: Studied; logs: string }> {
  const options = ['--no-warnings', `--max-old-space-size=${2 * limits.strategyMegabytes}`];
  const child = spawn(
    process.execPath,
    [...options, join(__dirname, 'entrant.cjs'), game.name, JSON.stringify(settings), file],
    {
      stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
      detached: process.platform !== 'win32',
    },
  );
  running.add(child);
  let result: Studied | undefined;
  let [logs, silence] = ['', 0];
  function end(outcome: Studied) {
    result ??= outcome;
    kill(child);
  }
  for (const stream of [child.stdout!, child.stderr!])
    stream.setEncoding('utf8').on('data', (text: string) => logs.length < 20_000 && (logs += text));
  createInterface(child.stdio[3] as Readable).on('line', (line) => {
    const message = parseJson(line) as Message | undefined;
    if (!message || typeof message !== 'object') return;
    silence = 0;
    if ('done' in message) onProgress(message.done);
    else end(message);
  });
  // In ticks, so that time spent under Ctrl-Z does not count.
  const timer = setInterval(
    () => (silence += tick) > 1000 * limits.strategySeconds && end({ reason: reasons.silent }),
    tick,
  );

  return new Promise((resolve) => {
    function settle() {
      clearInterval(timer);
      const isOutOfMemory = /out of memory|invalid (array|size|table)/i.test(logs) && !result;
      resolve(
        isOutOfMemory
          ? { result: { reason: tooLarge }, logs: '' }
          : { result: result ?? { reason: reasons.ended }, logs },
      );
    }
    child.on(
      'error',
      (error) => (end({ reason: `It could not be started: ${error.message}.` }), settle()),
    );
    // Something that it started may hold its pipes open, so they get only a moment to drain.
    child.on('exit', () => (kill(child), setTimeout(settle, 1000).unref())).on('close', settle);
  });
}

/** Also passes on what the files logged and any warnings, in the order of the files. */
export async function studyFiles(
  game: Game,
  files: readonly string[],
  settings: object,
): Promise<Studied[]> {
  const studied: Awaited<ReturnType<typeof studyFile>>[] = [];
  const shares = files.map(() => 0);
  let next = 0;
  await showingProgress((show) =>
    Promise.all(
      range(Math.min(8, availableParallelism())).map(async () => {
        for (let at; (at = next++) < files.length; shares[at] = 1) {
          const index = at;
          studied[at] = await studyFile(game, files[at]!, settings, (done) => {
            shares[index] = done;
            show(sum(shares) / files.length);
          });
        }
      }),
    ),
  );
  return studied.map(({ result, logs }, at) => {
    const lines = logs.split(/\r?\n/).filter(Boolean);
    for (const line of lines.slice(0, linesShown)) complain(`${files[at]}: ${line.slice(0, 200)}`);
    if (lines.length > linesShown)
      complain(`${files[at]}: (the rest of what it logs is not shown)`);
    if ('study' in result && result.study.warning)
      complain(`Warning about ${files[at]}: ${result.study.warning}`);
    return result;
  });
}
