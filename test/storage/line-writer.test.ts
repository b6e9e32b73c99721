import { once } from 'node:events';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { buildSync } from 'esbuild';
import { fileVersionOf } from '../../src/storage/files.js';
import { sandbox } from '../helpers/program.js';

// Threads that spin on a shared counter meet far more closely than two real windows can.
const window = `
  import { workerData as data } from 'node:worker_threads';
  import { LineWriter } from './src/storage/line-writer.ts';
  // The clock stands still, so a thread that the machine holds up is never taken for one that crashed.
  Date.now = () => 0;
  data.games.forEach(({ path, stamp }, round) => {
    const writer = new LineWriter(path, stamp);
    Atomics.add(data.arrived, round, 1);
    while (Atomics.load(data.arrived, round) < 2);
    const lines = ['start\\n', data.move];
    if (!writer.write(lines)) new LineWriter(path + data.move).write(lines);
  });`;

test('of two windows that move in the same instant, both moves survive, 200 times of 200', async () => {
  const games = Array.from({ length: 200 }, (_, round) => {
    const path = join(sandbox.folder, `game${round}-`);
    // Every other file has a cut line, and so is replaced rather than added to.
    writeFileSync(path, round % 2 ? 'start\n' : 'start\ncut');
    return { path, stamp: fileVersionOf(statSync(path)) };
  });
  const [{ text }] = buildSync({
    stdin: { contents: window, resolveDir: '.' },
    bundle: true,
    platform: 'node',
    write: false,
  }).outputFiles;
  const arrived = new Int32Array(new SharedArrayBuffer(4 * games.length));
  const threads = ['roll', 'stand'].map(
    (move) => new Worker(text, { eval: true, workerData: { games, arrived, move } }),
  );
  try {
    await Promise.all(threads.map((thread) => once(thread, 'exit')));
  } finally {
    // If one has thrown, the other would wait for it for ever.
    for (const thread of threads) void thread.terminate();
  }

  const names = readdirSync(sandbox.folder);
  const kept = games.map((_, round) =>
    names
      .filter((name) => name.startsWith(`game${round}-`))
      .map((name) => readFileSync(join(sandbox.folder, name), 'utf8'))
      .sort(),
  );
  expect(kept).toEqual(games.map(() => ['start\nroll', 'start\nstand']));
});
