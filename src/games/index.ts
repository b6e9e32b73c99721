import type { Game } from '../core/game.js';
import { doubles } from './doubles/index.js';
import { pig } from './pig/index.js';

/** Every game, in the order of the menu. Commands, help, demos and records are built from this. */
export const games: readonly Game[] = [pig, doubles];
