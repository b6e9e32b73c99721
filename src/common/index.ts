// What knows nothing of games: words, numbers, parsing, errors and slow work.

export * from './errors.js';
export * from './numbers.js';
export * from './parse.js';
export * from './words.js';
export * from './work.js';
