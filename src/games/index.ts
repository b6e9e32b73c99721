import type { Game } from '../engine/index.js';
import * as list from './list.js';

/** The one place where the games' own types are erased. */
export const games = (Object.values(list) as unknown as [Game, ...Game[]]).sort(
  (a, b) => a.menuOrder - b.menuOrder,
);
