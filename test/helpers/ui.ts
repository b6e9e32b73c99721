import { playGame } from '../../src/session/game-loop.js';
import { Seeds } from '../../src/session/seeds.js';
import { SeriesSaver } from '../../src/session/series-saver.js';
import { WaitingLine } from '../../src/session/winner-stays-on.js';
import { finish } from './games.js';

/** An interface with no terminal. It notes what it is told, and takes its answers from `overrides`. */
export function fakeUi(overrides = {}) {
  const told = [];
  return {
    told,
    interactive: false,
    say: (...lines) => told.push(...lines),
    warn: (message) => told.push(message),
    note: (text) => told.push(text),
    showGame: ({ snapshot }) => told.push(`open ${snapshot.setup.seed}`),
    showStep: ({ snapshot }) => told.push(`step ${snapshot.steps}`),
    finish: async () => void told.push('finish'),
    announceProgress: async () => undefined,
    close: async () => undefined,
    work: async (work) => finish(work),
    workUnlessLeft: async (work) => finish(work),
    wait: async () => undefined,
    logIn: async () => undefined,
    ...overrides,
  };
}

/** A session at this table, which saves nothing and has no coach. */
export const fakeSession = (ui, setup, overrides = {}) => ({
  ui,
  table: setup,
  options: { pace: 0 },
  seeds: new Seeds(setup.seed),
  date: () => new Date(),
  latestTables: [],
  lastOptions: new Map(),
  passedLogins: new Set(),
  savesGames: true,
  waitingLine: new WaitingLine(),
  knownNames: () => [],
  saveAll: () => true,
  isNamedInOtherGames: async () => false,
  openRecord: () => () => undefined,
  rememberName() {},
  coachAfter: async () => ({}),
  ...overrides,
});

/** Plays on from this snapshot to the end of its game, and gives the last snapshot. */
export async function playOn(ui, snapshot, write = () => undefined) {
  const saver = new SeriesSaver({ snapshot, write, isResumed: false });
  await playGame(fakeSession(ui, snapshot.setup), saver);
  return saver.game;
}
