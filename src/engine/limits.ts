/** Scripts rely on these limits, so they must not change. docs/commands.md lists them. */
export const limits = {
  /** This, `seed` and `line` are lengths in characters. */
  name: 40,
  members: 100,
  seed: 200,
  /** Endings such as -2 do not count towards `seed`. With them, a seed may be this long. */
  seedWithEndings: 10_000,
  wins: 20,
  /** The longest pause, in seconds. */
  pace: 60,
  /** The most faces that --dice may give. */
  dice: 10_000,
  line: 4096,
  /** This many piped lines in a row may make no move. */
  idleLines: 1000,
  steps: 10_000,
  recordBytes: 2 * 1024 * 1024,
  /** `demo --ending` gives up after this many seeds, or after `throwsTried` throws. */
  seedsTried: 100_000,
  /** This is about as many throws as `seedsTried` games of Pig to 100 take. */
  throwsTried: 8_000_000,
  strategies: 200,
  /** A strategy file has this long to load, and again for every `strategyAnswers` answers. */
  strategySeconds: 5,
  strategyAnswers: 5000,
  strategyMegabytes: 256,
  puzzles: 100,
} as const;
