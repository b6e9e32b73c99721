/**
 * Scripts rely on these limits, so they must not change. docs/commands.md lists them for players.
 */
export const limits = {
  name: 40,
  members: 100,
  seed: 200,
  seedWithEndings: 10_000,
  wins: 20,
  pace: 60,
  dice: 10_000,
  line: 4096,
  idleLines: 1000,
  steps: 10_000,
  recordBytes: 2 * 1024 * 1024,
  seedsTried: 100_000,
  /** This is about as many throws as `seedsTried` games of Pig to 100 take. */
  throwsTried: 8_000_000,
  strategies: 200,
  strategySeconds: 5,
  strategyAnswers: 5000,
  strategyMegabytes: 256,
  puzzles: 100,
} as const;
