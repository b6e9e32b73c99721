import { nthSeed, seedNumber, type Setup } from '../engine/index.js';

/** The seeds of one run's games: the first seed, then `<seed>-2`, `<seed>-3` and so on. */
export class Seeds {
  private used = 0;

  constructor(public first: string) {}

  /** The seed for the next game. It stays the same until it is marked as used. */
  get upcoming(): string {
    return nthSeed(this.first, this.used + 1);
  }

  markUsed(seed: string): void {
    this.used = seedNumber(this.first, seed) ?? this.used;
  }

  /**
   * Counts on from the seed of a resumed game. In a series, that is counted from the seed of the
   * series.
   */
  continueFrom({ series, seed }: Setup): void {
    this.first = series?.seed ?? seed;
    this.markUsed(seed);
  }
}
