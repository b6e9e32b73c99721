export default {
  preset: 'ts-jest/presets/default-esm',
  roots: ['test'],
  snapshotSerializers: ['<rootDir>/test/helpers/text.cjs'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  // A ceiling for slow machines: no test waits this long unless it is failing.
  testTimeout: 120_000,
};
