// Runs each strategy file in a process of its own, with limits on time and memory. That guards
// against accidents. It is no sandbox: a file has all the user's rights.
import { type ChildProcess, spawn } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { execPath, kill } from 'node:process';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { Failure, range, sum } from '../../common/index.js';
import { type Computer, limits } from '../../engine/index.js';
import { computerOf } from '../../games/pig/study.js';
import { parseJson } from '../../storage/json.js';
import { showingProgress } from '../../terminal/io/progress.js';
import type { Context } from '../context.js';
import {
  disqualified,
  linesShown,
  type Message,
  reportInterval,
  type StudyResult,
  tooLargeReason,
} from './messages.js';

/** No more than about this many characters are kept of what a file writes. */
const longestLog = 20_000;
const tooSlow = `It took more than ${limits.strategySeconds} seconds`;
const reasons = {
  slowToLoad: `${tooSlow} to load. Look outside its function for a loop or an await that never ends.`,
  slowToAnswer: `${tooSlow} to answer. Look for a loop that never ends, or slow work in each call.`,
  exited: 'It ended its own process before it had answered. Take out any process.exit.',
  killed: (signal: string) => `Its process was ended by ${signal} before it had answered.`,
};

/** The limit on Node's heap is only a backstop, since the process also watches its own memory. */
const nodeOptions = ['--no-warnings', `--max-old-space-size=${2 * limits.strategyMegabytes}`];

/** Kills the child's whole group, in case it has started processes of its own. */
function killGroup(child: ChildProcess): void {
  try {
    if (child.pid) kill(-child.pid, 'SIGKILL');
  } catch {
    // Windows has no groups.
    child.kill('SIGKILL');
  }
}

function studyFile(
  { env, platform, strategyProcessPath, clock, exits }: Context,
  file: string,
  settings: object,
  onProgress: (done: number) => void,
): Promise<{ result: StudyResult; logs: string }> {
  const child = spawn(
    execPath,
    [...nodeOptions, strategyProcessPath, JSON.stringify(settings), file],
    { env, stdio: ['ignore', 'pipe', 'pipe', 'pipe'], detached: platform !== 'win32' },
  );
  const cancelAtExit = exits.atExit(() => killGroup(child));
  let result: StudyResult | undefined;
  let logs = '';
  // The file's logs come on standard output, so this has only what Node says in a crash.
  let nodeErrors = '';
  let isLoaded = false;
  let timeSinceMessage = 0;
  function end(outcome: StudyResult) {
    if (!result) killGroup(child);
    result ??= outcome;
  }
  child.stdout?.setEncoding('utf8').on('data', (text: string) => {
    if (logs.length < longestLog) logs += text;
  });
  child.stderr?.setEncoding('utf8').on('data', (text: string) => {
    if (nodeErrors.length < longestLog) nodeErrors += text;
  });
  createInterface(child.stdio[3] as Readable).on('line', (line) => {
    const message = parseJson(line) as Message | undefined;
    if (!message || typeof message !== 'object') return;
    timeSinceMessage = 0;
    if (message.kind !== 'progress') return end(message);
    isLoaded = message.isLoaded;
    onProgress(message.done);
  });
  // The time is counted in ticks, so that a pause with Ctrl-Z does not count against the file.
  const stopTimer = clock.every(reportInterval, () => {
    timeSinceMessage += reportInterval;
    if (timeSinceMessage > 1000 * limits.strategySeconds)
      end(disqualified(isLoaded ? reasons.slowToAnswer : reasons.slowToLoad));
  });

  return new Promise((resolve) => {
    function finish() {
      stopTimer();
      if (!result && /out of memory|invalid (array|size|table)/i.test(nodeErrors))
        return resolve({ result: disqualified(tooLargeReason), logs });
      const reason = child.signalCode ? reasons.killed(child.signalCode) : reasons.exited;
      resolve({ result: result ?? disqualified(reason), logs: logs + nodeErrors });
    }
    child.on('error', (error) => {
      end(disqualified(`It could not be started: ${error.message}.`));
      finish();
    });
    child.on('exit', () => {
      killGroup(child);
      cancelAtExit();
      // A process that the file started may hold its pipes open, so they get a second to close.
      clock.after(1000, finish);
    });
    child.on('close', finish);
  });
}

/**
 * Studies the files, several at a time. It then prints what they logged and any warnings, in the
 * order of the files.
 */
export async function studyFiles(
  context: Context,
  files: readonly string[],
  settings: object,
): Promise<StudyResult[]> {
  const studied: Awaited<ReturnType<typeof studyFile>>[] = [];
  const { warn } = context;
  const sharesDone = files.map(() => 0);
  const waiting = [...files.entries()];
  async function studyNextFiles(show: (done: number) => void) {
    while (waiting.length > 0) {
      const [index, file] = waiting.shift()!;
      studied[index] = await studyFile(context, file, settings, (done) => {
        sharesDone[index] = done;
        show(sum(sharesDone) / files.length);
      });
      sharesDone[index] = 1;
    }
  }
  const workers = range(Math.min(8, availableParallelism()));
  await showingProgress(context, (show) => Promise.all(workers.map(() => studyNextFiles(show))));
  return studied.map(({ result, logs }, index) => {
    const lines = logs.split(/\r?\n/).filter(Boolean);
    for (const line of lines.slice(0, linesShown)) warn(`${files[index]}: ${line.slice(0, 200)}`);
    if (lines.length > linesShown) warn(`${files[index]}: (the rest of what it logs is not shown)`);
    if (result.kind === 'studied')
      for (const warning of result.study.warnings)
        warn(`Warning about ${files[index]}: ${warning}`);
    return result;
  });
}

/** For a demo, this gives a computer for each seat that a strategy file plays. */
export async function fileComputers(
  context: Context,
  seats: readonly { file?: string }[],
  settings: object,
) {
  const files = seats.flatMap(({ file }) => file ?? []);
  const results = await studyFiles(context, files, settings);
  return seats.map(({ file }) => {
    if (file === undefined) return undefined;
    const result = results[files.indexOf(file)]!;
    if (result.kind === 'disqualified') throw new Failure(`${file} cannot play. ${result.reason}`);
    return computerOf(result.study) as unknown as Computer;
  });
}
