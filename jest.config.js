export default {
  preset: 'ts-jest/presets/default-esm',
  roots: ['test'],
  snapshotSerializers: ['<rootDir>/test/helpers/text.cjs'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  setupFiles: ['<rootDir>/test/helpers/no-colour.ts'],
  // Many tests wait for another process, so more of them than there are cores can run at once.
  maxWorkers: '200%',
  // A ceiling for slow machines: no test waits this long unless it is failing.
  testTimeout: 120_000,
};
