// What a game is, and the words that every layer shares. Nothing here reads, writes or draws.
export * from './dice.js';
export * from './encoding.js';
export * from './errors.js';
export * from './game.js';
export * from './limits.js';
export * from './numbers.js';
export * from './parse.js';
export * from './players.js';
export * from './report.js';
export * from './result.js';
export * from './series.js';
export * from './settings.js';
export * from './snapshot.js';
export * from './view.js';
export * from './words.js';
export * from './work.js';
