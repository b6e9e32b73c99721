import { availableParallelism } from 'node:os';

export default {
  preset: 'ts-jest/presets/default-esm',
  roots: ['test'],
  snapshotSerializers: ['<rootDir>/test/helpers/text.cjs'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  testEnvironment: '<rootDir>/test/helpers/environment.js',
  setupFiles: ['<rootDir>/test/helpers/no-colour.ts'],
  // Many tests wait for another process, so more of them than there are cores can run at once.
  maxWorkers: Math.min(8, 2 * availableParallelism()),
  // A ceiling for slow machines: no test waits this long unless it is failing.
  testTimeout: 120_000,
};
