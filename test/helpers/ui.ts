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
    open: ({ snapshot }) => told.push(`open ${snapshot.setup.seed}`),
    tell: ({ snapshot }) => told.push(`step ${snapshot.steps}`),
    finish: async () => void told.push('finish'),
    close: async () => undefined,
    work: async (work) => finish(work),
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
  firstSeed: setup.seed,
  seedsUsed: 0,
  passedLogins: new Set(),
  store: (snapshot) => ({ snapshot, save() {} }),
  rememberName() {},
  coach: async () => ({}),
  ...overrides,
});
