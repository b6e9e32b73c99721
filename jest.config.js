import { availableParallelism } from 'node:os';

// Tests run as CommonJS, so that jest needs no flag of Node's. These libraries come only as modules.
const modules =
  'chalk|inquirer|@inquirer|@exodus|leven|fast-(string|wrap)|string-width|strip-ansi|ansi-regex|get-east';
const tsconfig = {
  module: 'commonjs',
  moduleResolution: 'bundler',
  verbatimModuleSyntax: false,
  allowJs: true,
  rootDir: '.',
};

export default {
  roots: ['test'],
  transform: { '\\.[jt]s$': ['ts-jest', { tsconfig }] },
  transformIgnorePatterns: [`/node_modules/(?!${modules})`, '<rootDir>/dist/'],
  globalSetup: '<rootDir>/test/helpers/build.cjs',
  snapshotSerializers: ['<rootDir>/test/helpers/text.cjs'],
  collectCoverageFrom: ['src/**/*.ts', '!src/**/*.d.ts'],
  coverageReporters: ['text'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  setupFiles: ['<rootDir>/test/helpers/no-colour.ts'],
  // Many tests wait for another process, so more of them than there are cores can run at once.
  maxWorkers: Math.min(8, 2 * availableParallelism()),
  // A ceiling for slow machines: no test waits this long unless it is failing.
  testTimeout: 120_000,
};
