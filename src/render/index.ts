// Everything that draws with chalk. It turns words and numbers into lines, and writes nothing.

export * from './canvas/ansi.js';
export * from './canvas/appearance.js';
export * from './canvas/blocks.js';
export * from './canvas/fit-names.js';
export * from './canvas/glyphs.js';
export * from './canvas/grid.js';
export * from './canvas/palette.js';
export * from './canvas/styled.js';
export * from './canvas/width.js';
export * from './canvas/wrap.js';
export * from './pieces/banner.js';
export * from './pieces/buttons.js';
export * from './pieces/die.js';
export * from './pieces/felt-contents.js';
export * from './pieces/felt.js';
export * from './pieces/lanes.js';
export * from './pieces/login-tiles.js';
export * from './pieces/logo.js';
export * from './pieces/scorecard.js';
export * from './pieces/seat-labels.js';
export * from './reports/bars.js';
export * from './reports/chance-chart.js';
export * from './reports/columns.js';
export * from './reports/report.js';
