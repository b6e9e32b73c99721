// The parts of the benchmark that need the source. run.js bundles this and runs each in a new process.
import { mkdirSync, writeFileSync } from 'node:fs';
import { findDemo } from '../src/session/demo.ts';
import { solve } from '../src/games/pig/coach/solver.ts';
import { pig } from '../src/games/pig/index.ts';
import { makeLines } from '../src/storage/record.ts';
import { valueIteration } from './baseline.js';

function finish(work) {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

function timed(action) {
  const start = performance.now();
  const result = action();
  return [performance.now() - start, result];
}

const jobs = {
  baseline: () => timed(() => valueIteration(100))[0],

  /** Five solves, each from nothing, and then 1,000 hints at different scores. */
  solve() {
    const [first, odds] = timed(() => finish(solve(100)));
    const times = [first, ...[2, 3, 4, 5].map(() => timed(() => finish(solve(100)))[0])];
    const [hinting] = timed(() => {
      for (let n = 0; n < 1000; n++)
        odds({ score: n % 50, opponentScore: n % 97, turnTotal: 10, goal: 100 });
    });
    return { first, median: times.sort((a, b) => a - b)[2], hint: hinting / 1000 };
  },

  /** Whole games of Pig. With `oldest` set to unfinished, `resume` has to pass all the others. */
  fill(folder, count, oldest) {
    mkdirSync(folder);
    const players = [
      { name: 'Ada', strategy: null },
      { name: 'Computer', strategy: 'classic' },
    ];
    for (let n = 0; n < Number(count); n++) {
      const table = { game: pig, settings: { goal: 100 }, players, first: 0 };
      const startedAt = new Date().toISOString();
      const lines = makeLines(
        finish(findDemo({ ...table, seed: `bench-${n}`, dice: [], startedAt })),
      );
      writeFileSync(
        `${folder}/game${n}.jsonl`,
        lines.slice(0, n === 0 && oldest ? 2 : undefined).join(''),
      );
    }
    return null;
  },
};

const [job, ...args] = process.argv.slice(2);
console.log(JSON.stringify(jobs[job](...args)));
