// The parts of the benchmark that need the source. run.js bundles this and runs each in a new process.
import { mkdirSync, writeFileSync } from 'node:fs';
import { setImmediate, setTimeout } from 'node:timers/promises';
import chalk from 'chalk';
import { range } from '../src/common/index.ts';
import {
  advance,
  beginGame,
  canGoOn,
  diceSource,
  makeStep,
  newMember,
  settingsFor,
  snapshotsOf,
} from '../src/engine/index.ts';
import { drawBoard } from '../src/terminal/board/game-board.ts';
import { frameTime, motionLength } from '../src/terminal/board/motion.ts';
import { Screen } from '../src/terminal/io/screen.ts';
import { findDemo } from '../src/session/find-demo.ts';
import { fairStarts } from '../src/games/pig/coach/fair.ts';
import { firstWinIn } from '../src/progress/ladder.ts';
import { solve } from '../src/games/pig/coach/solver.ts';
import { ratedSettings } from '../src/games/pig/settings.ts';
import { pig } from '../src/games/pig/index.ts';
import { viewOf } from '../src/games/views.ts';
import { Home } from '../src/storage/home.ts';
import { makeLines } from '../src/storage/record.ts';
import { finish } from '../test/helpers/games.ts';
import { valueIteration } from './baseline.js';

function timed(action) {
  const start = performance.now();
  const result = action();
  return [performance.now() - start, result];
}

const tableOf = (players) => ({
  game: pig,
  settings: settingsFor(pig, {}),
  members: players.map(({ name, strategy }) => newMember(name, strategy)),
  first: 0,
  firstInSeries: 0,
});

const soloTable = tableOf([
  { name: 'Ada', strategy: null },
  { name: 'Computer', strategy: 'classic' },
]);

const jobs = {
  baseline: () => timed(() => valueIteration(100))[0],

  /** Five solves, each from nothing, and then 1,000 hints at different scores. */
  solve() {
    const [first, odds] = timed(() => finish(solve(ratedSettings)));
    const times = [first, ...[2, 3, 4, 5].map(() => timed(() => finish(solve(ratedSettings)))[0])];
    const [hinting] = timed(() => {
      for (let n = 0; n < 1000; n++)
        odds({ score: n % 50, opponentScore: n % 97, turnTotal: 10, goal: 100 });
    });
    return { first, median: times.sort((a, b) => a - b)[2], hint: hinting / 1000 };
  },

  /** The first hint against Classic, and a later one. */
  hints(goal, variant) {
    const settings = settingsFor(pig, { goal: Number(goal), variant });
    const start = beginGame({ ...soloTable, settings, seed: 'hint', dice: [], startedAt: '' });
    const next = advance(start, makeStep(start, 'roll', diceSource('hint', [6, 6])));
    return [start, next].map((now) => timed(() => finish(viewOf(pig).hint(now)))[0]);
  },

  /** The share of 20,000 seeded games that a person wins who starts, and follows every hint. */
  followed(strategy) {
    const players = ['optimal', strategy].map((strategy, seat) => ({ name: `${seat}`, strategy }));
    const isWon = (n) =>
      finish(findDemo({ ...tableOf(players), seed: `hint-${n}`, dice: [], startedAt: '' })).state
        .scores[0] >= 100;
    return range(20_000).filter(isWon).length / 20_000;
  },

  /** Six seats that all play differently, so that no duel is shared. */
  fair() {
    const strategies = ['hold:6', 'hold:13', 'classic', 'hold:25', 'keep-pace', 'optimal'];
    return timed(() => finish(fairStarts(strategies, ratedSettings)))[0];
  },

  /** After a win over Classic by somebody new, for which every saved game has to be looked at. */
  firstWin(home) {
    const players = [
      { name: 'Grace', strategy: null },
      { name: 'Computer', strategy: 'classic' },
    ];
    const table = tableOf(players);
    const won = finish(
      findDemo(
        { ...table, seed: 'won', dice: [], startedAt: '' },
        { matches: ({ state }) => state.scores[0] >= 100 },
      ),
    );
    return timed(() => finish(firstWinIn(new Home({ ROLLSTAND_HOME: home }), won)))[0];
  },

  /** Every frame of a game for six at 120 by 40, in colour, through to the text that is written. */
  async frames() {
    chalk.level = 2;
    const players = ['Ada', 'Grace', 'Zoë', 'Hal', 'Sam', 'Flo'].map((name) => ({
      name,
      strategy: 'classic',
    }));
    const table = tableOf(players);
    const game = finish(findDemo({ ...table, seed: 'bench', dice: [], startedAt: '' }));
    const view = viewOf(pig);
    const screen = new Screen(
      () => undefined,
      () => ({ columns: 119, rows: 40 }),
    );
    const times = [];
    for (const snapshot of snapshotsOf(game).slice(1)) {
      const [scene, before] = [
        { snapshot, view },
        { snapshot: snapshot.previous, view },
      ];
      for (let time = 0; time <= motionLength(scene); time += frameTime) {
        const start = performance.now();
        screen.setBoard((size) => drawBoard(scene, size, { motion: { before, time } }));
        await setImmediate();
        times.push(performance.now() - start);
        // Real frames are 66 ms apart. With no gap, these would wait for the compiler's threads.
        await setTimeout(3);
      }
    }
    times.sort((a, b) => a - b);
    return { median: times[times.length >> 1], slow: times[Math.floor(0.99 * times.length)] };
  },

  /** A game of Pig that reaches the limit on steps, because nobody ever stands. */
  longest(file) {
    const players = ['Ada', 'Grace'].map((name) => ({ name, strategy: null }));
    const table = tableOf(players);
    let snapshot = beginGame({
      ...table,
      seed: 'long',
      dice: [],
      startedAt: new Date().toISOString(),
    });
    const deal = diceSource('long', []);
    while (canGoOn(snapshot)) snapshot = advance(snapshot, makeStep(snapshot, 'roll', deal));
    writeFileSync(file, makeLines(snapshot).join(''));
    return null;
  },

  /** Whole games of Pig. With `oldest` set to unfinished, `resume` has to pass all the others. */
  fill(folder, count, oldest) {
    mkdirSync(folder);
    for (let n = 0; n < Number(count); n++) {
      const startedAt = new Date().toISOString();
      const lines = makeLines(
        finish(findDemo({ ...soloTable, seed: `bench-${n}`, dice: [], startedAt })),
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
console.log(JSON.stringify(await jobs[job](...args)));
