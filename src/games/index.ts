import type { Game } from '../core/game.js';

/** Every game, in the order of the menu. Commands, help, demos and records are built from this. */
export const games: readonly Game[] = [
  (await import('./pig/index.js')).pig,
  (await import('./doubles/index.js')).doubles,
];
