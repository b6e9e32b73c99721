import { finish } from './games.js';

/** A front end with no terminal. It notes what it is told, and takes its answers from `overrides`. */
export function fakeFront(overrides = {}) {
  const told = [];
  return {
    told,
    interactive: false,
    singleKeys: false,
    say: (...lines) => told.push(...lines),
    warn: (message) => told.push(message),
    note: (text) => told.push(text),
    open: ({ snapshot }) => told.push(`open ${snapshot.setup.seed}`),
    tell: ({ snapshot }) => told.push(`step ${snapshot.steps}`),
    finish: async () => void told.push('finish'),
    putAway: async () => undefined,
    work: async (work) => finish(work),
    wait: async () => undefined,
    inSecret: async () => undefined,
    ...overrides,
  };
}
