import type { Game } from '../engine/index.js';
import { doubles } from './doubles/index.js';
import { pig } from './pig/index.js';

/** Every game under its name, in the menu's order. views.ts compiles only if it has them all. */
export const gamesByName = { pig, doubles };

/** Code that gets a game from this list does not know its own types. See `ErasedTypes`. */
export const games = Object.values(gamesByName) as unknown as [Game, ...Game[]];

/** The name must be that of one of the games. */
export const gameNamed = (name: string): Game => games[Object.keys(gamesByName).indexOf(name)]!;
