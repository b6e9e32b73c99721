// What a game tells the screen, in words and numbers. Nothing here draws.

export * from './achievement.js';
export * from './game-in-a-sentence.js';
export * from './good-news.js';
export * from './puzzle.js';
export * from './rules-facts.js';
export * from './sentence.js';
export * from './standings.js';
export * from './view.js';
