// What a game tells the screen, in words and numbers. Nothing here draws.

export * from './puzzle.js';
export * from './sentence.js';
export * from './standings.js';
export * from './view.js';
