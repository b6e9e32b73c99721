import type { Game } from '../engine/index.js';
import { doubles } from './doubles/index.js';
import { pig } from './pig/index.js';

/** Every game, in the order of the menu. The games' own types are erased here. */
export const games = [pig, doubles] as unknown as [Game, ...Game[]];

export const gameNamed = (name: string): Game => games.find((game) => game.name === name)!;
