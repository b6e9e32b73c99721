// The process in which one strategy file runs. Nothing else in the program runs a user's code, and
// only a file or folder named on the command line leads here.
import { Console } from 'node:console';
import { writeFileSync } from 'node:fs';
import { Writable } from 'node:stream';
import { inspect } from 'node:util';
import { Worker } from 'node:worker_threads';
import { Failure, listed } from '../../common/index.js';
import { limits } from '../../engine/index.js';
import type { PigSettings } from '../../games/pig/rules.js';
import { StrategyError, study } from '../../games/pig/study.js';
import { describeThrown, loadFunction } from './load.js';
import {
  disqualified,
  linesShown,
  type Message,
  reportInterval,
  tooLargeReason,
} from './messages.js';

const [settings = '', file = ''] = process.argv.slice(2);
// These two are taken now, in case the strategy file replaces them.
const { stringify } = JSON;
const { now } = Date;
const send = (message: Message) => writeFileSync(3, `${stringify(message)}\n`);

/**
 * Ends this process if it grows too large, or if the program that started it has gone. The check
 * has a thread of its own, because a file with an endless loop would never let it run.
 */
function watchMemoryAndParent() {
  const code = `
    const { most, parent, message } = require('node:worker_threads').workerData;
    setInterval(() => {
      const isTooLarge = process.memoryUsage.rss() > most;
      if (isTooLarge) require('node:fs').writeFileSync(3, message);
      if (isTooLarge || process.ppid !== parent) process.kill(process.pid, 'SIGKILL');
    }, 20);`;
  // What Node itself uses, with 30 MB for its threads, is not counted against the file.
  const most = process.memoryUsage.rss() + (limits.strategyMegabytes + 30) * 2 ** 20;
  const workerData = {
    most,
    parent: process.ppid,
    message: `\n${stringify(disqualified(tooLargeReason))}\n`,
  };
  new Worker(code, { eval: true, workerData }).unref();
}

/**
 * Passes on the first few lines that the file logs. It then turns the console off, because a file
 * may log at every one of its answers.
 */
function limitLogs() {
  let lines = 0;
  const write = (text: unknown) => {
    if (lines <= linesShown)
      writeFileSync(1, `${String(text).slice(0, 2000).replace(/\n$/, '')}\n`);
    if (++lines > linesShown)
      for (const method of Object.keys(console)) Reflect.set(console, method, () => undefined);
    return true;
  };
  globalThis.console = new Console(
    new Writable({
      write(text, _encoding, done) {
        write(text);
        done();
      },
    }),
  );
  process.stdout.write = process.stderr.write = write;
}

/** A file that uses chance has no one strategy to rank, so its first call disqualifies it. */
function forbidRandom() {
  Math.random = () => {
    send(disqualified('It calls Math.random. Its answer must depend on its argument alone.'));
    process.exit();
  };
}

function quote(answer: unknown): string {
  if (answer === undefined) return 'nothing (undefined)';
  return answer instanceof Promise
    ? 'a promise'
    : inspect(answer, { breakLength: Infinity }).slice(0, 60);
}

function describeError({ asked, fault }: StrategyError): string {
  const fields = Object.entries(asked).flatMap(([field, value]) =>
    value === undefined ? [] : `${field} ${value}`,
  );
  const at = `At ${listed(fields, 'and')}, it`;
  if (fault.kind === 'threw') return `${at} ${describeThrown(fault.thrown, file)}`;
  const { answers } = fault;
  const wanted = `It must return 'roll' or 'stand'`;
  if (answers.length === 1)
    return `${at} answered ${quote(answers[0])}. ${wanted}${answers[0] instanceof Promise ? ', and cannot be async' : ''}.`;
  return `${at} answered ${answers.map(quote).join(', and then ')}. ${wanted} from its argument alone, with no Math.random, clock or counter.`;
}

const neverLoadsReason =
  'It never finished loading, because an await in it waits for a promise that is never settled.';

async function main() {
  watchMemoryAndParent();
  limitLogs();
  forbidRandom();
  send({ kind: 'progress', done: 0, isLoaded: false });
  // Node is about to exit by itself, so whatever the file waits for can no longer come.
  const onNothingLeftToDo = () => send(disqualified(neverLoadsReason));
  process.once('beforeExit', onNothingLeftToDo);
  const decide = await loadFunction(file);
  process.off('beforeExit', onNothingLeftToDo);

  let done = 0;
  let answers = 0;
  let reportedAt = -Infinity;
  function report() {
    if (now() - reportedAt < reportInterval) return;
    reportedAt = now();
    send({ kind: 'progress', done, isLoaded: true });
  }
  // The time limit is for a number of answers, so that it does not depend on the goal.
  const decideAndReport = (position: object) => {
    if (++answers % limits.strategyAnswers === 0) report();
    return decide(position);
  };
  const work = study(decideAndReport, JSON.parse(settings) as PigSettings);
  for (;;) {
    report();
    const next = work.next();
    if (next.done) return send({ kind: 'studied', study: next.value });
    done = next.value;
  }
}

function fail(error: unknown) {
  if (error instanceof StrategyError)
    send(disqualified([describeError(error), ...error.warnings].join(' ')));
  else
    send(
      disqualified(error instanceof Failure ? error.message : `It ${describeThrown(error, file)}`),
    );
}

process.on('uncaughtException', fail);
main().catch(fail);
