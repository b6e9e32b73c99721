// What a game is: its description, dice, seats, snapshots, results and series. Nothing here reads,
// writes or draws.

export * from './dice.js';
export * from './game.js';
export * from './limits.js';
export * from './renaming.js';
export * from './result.js';
export * from './seating/changes.js';
export * from './seating/head-starts.js';
export * from './seating/names.js';
export * from './seating/next-game.js';
export * from './seating/players.js';
export * from './seating/table.js';
export * from './series.js';
export * from './settings.js';
export * from './snapshot.js';
