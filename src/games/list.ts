// Every game, one line each. Commands, help, menus, demos and records are built from this.
export { doubles } from './doubles/index.js';
export { pig } from './pig/index.js';
