// Everything that draws with chalk. It turns words and numbers into lines, and writes nothing.
export * from './appearance.js';
export * from './banner.js';
export * from './box.js';
export * from './chance-chart.js';
export * from './charts.js';
export * from './colours.js';
export * from './columns.js';
export * from './dice.js';
export * from './glyphs.js';
export * from './letters.js';
export * from './login-boxes.js';
export * from './logo.js';
export * from './names.js';
export * from './panels.js';
export * from './stage.js';
export * from './text.js';
