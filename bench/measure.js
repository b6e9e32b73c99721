// Ways to run and time the program.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate, setTimeout } from 'node:timers/promises';
import pty from '@lydell/node-pty';

export const scratch = mkdtempSync(join(tmpdir(), 'rollstand-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

export const bin = 'bin/rollstand.js';
const probe = ['--import', './bench/probe.js'];
const probeFile = join(scratch, 'probe.jsonl');
const lastProbe = () => JSON.parse(readFileSync(probeFile, 'utf8').trim().split('\n').at(-1));

function environment(home = 'empty') {
  const env = {
    ...process.env,
    TERM: 'xterm-256color',
    LANG: 'C.UTF-8',
    ROLLSTAND_HOME: join(scratch, home),
    PROBE_FILE: probeFile,
  };
  // Reading extra certificates would slow bare Node, and so flatter every ratio.
  delete env.NODE_EXTRA_CA_CERTS;
  return env;
}

export function node(args, home, input = 'exit\n') {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    env: environment(home),
    input,
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(`node ${args.join(' ')} failed: ${stderr}`);
  return { ms: performance.now() - start, stdout };
}

export const withMemory = (args, home) => ({
  ms: node([...probe, bin, ...args], home).ms,
  ...lastProbe(),
});

/** Starts the program on a terminal, and settles when the word Exit has been drawn. */
function onTerminal(args, home) {
  const start = performance.now();
  const child = pty.spawn(process.execPath, args, { env: environment(home) });
  const exited = new Promise((resolve) => child.onExit(resolve));
  const quit = () => (child.write('q'), exited);
  return new Promise((resolve, reject) => {
    child.onData(
      (text) => text.includes('Exit') && resolve({ ms: performance.now() - start, child, quit }),
    );
    child.onExit(() => reject(new Error(`node ${args.join(' ')} ended before it drew anything.`)));
  });
}

export async function firstMenu(home) {
  const { ms, quit } = await onTerminal([bin], home);
  await quit();
  return ms;
}

/** The writes for each frame of five rolls, and the processor time of three seconds of waiting. */
export async function atTheBoard() {
  const { child, quit } = await onTerminal([
    ...probe,
    bin,
    'pig',
    '-y',
    '--no-save',
    '--dice',
    '2,3,4,5,6',
  ]);
  const look = async (after) => {
    await setTimeout(after);
    child.kill('SIGUSR2');
    await setTimeout(100);
    return lastProbe();
  };
  const before = await look(200);
  let output = '';
  child.onData((text) => (output += text));
  for (let key = 0; key < 5; key++) {
    child.write('r');
    await setTimeout(100);
  }
  const [rolled, waited] = [await look(1500), await look(3000)];
  const frames = output.split('\x1b[?2026h').length - 1;
  await quit();
  return {
    writesPerFrame: (rolled.writes - before.writes) / frames,
    idleCpu: waited.cpu - rolled.cpu,
  };
}

/** The bytes that a roll and then a win send to a window of 80 by 24, each until it is at rest. */
export async function bytesSent() {
  const game = ['pig', '-y', '--no-save', '--goal', '5', '--dice', '6'];
  const { child, quit } = await onTerminal([bin, ...game]);
  await setTimeout(200);
  let bytes;
  child.onData((text) => (bytes += Buffer.byteLength(text)));
  async function after(key, wait) {
    bytes = 0;
    child.write(key);
    await setTimeout(wait);
    return bytes;
  }
  const sent = { roll: await after('r', 1500), rest: await after('', 3000) };
  const win = await after('s', 4000);
  await quit();
  return { ...sent, win };
}

/** The time from writing `keys` until `expected` is drawn, after `lead` has led the way. */
export async function response(args, lead, keys, expected) {
  const { child } = await onTerminal([bin, ...args, '--no-save']);
  for (const key of lead) {
    child.write(key);
    await setTimeout(100);
  }
  const start = performance.now();
  const drawn = new Promise((resolve) =>
    child.onData((text) => text.includes(expected) && resolve()),
  );
  // In pieces, since a write blocks, and the program's output must be read meanwhile.
  for (let at = 0; at < keys.length; at += 500) {
    child.write(keys.slice(at, at + 500));
    await setImmediate();
  }
  await drawn;
  const ms = performance.now() - start;
  child.kill();
  return ms;
}

/** Presses each step's keys in turn, and gives the time until its expected text was drawn. */
export async function stepTimes(args, home, steps) {
  const { child, quit } = await onTerminal([bin, ...args], home);
  let output = '';
  let look;
  child.onData((text) => ((output += text), look()));
  const times = [];
  for (const [keys, expected] of steps) {
    const start = performance.now();
    output = '';
    child.write(keys);
    await new Promise((resolve) => (look = () => output.includes(expected) && resolve()));
    times.push(performance.now() - start);
    // A player pauses between keys, and the program may do other things meanwhile.
    await setTimeout(100);
  }
  await quit();
  return times;
}

const median = (numbers) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];

/** Takes the measurements in turns, so that a slow spell of the machine falls on all alike. */
export async function medians(rounds, measurements) {
  const samples = Object.fromEntries(Object.keys(measurements).map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, measure] of Object.entries(measurements)) samples[name].push(await measure());
  }
  return Object.fromEntries(
    Object.entries(samples).map(([name, numbers]) => [name, median(numbers)]),
  );
}
