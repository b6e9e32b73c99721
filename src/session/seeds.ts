import { type GameSeeds, nthSeed, seedNumber } from '../engine/index.js';

/**
 * Gives the seed of each game that does not go on with a series. With --seed, those are `<seed>`,
 * `<seed>-2` and so on. Without it each is drawn afresh, so nothing has to remember the used ones.
 */
export class Seeds {
  private used = 0;

  constructor(
    private readonly given: string | undefined,
    private readonly draw: () => string,
  ) {}

  upcoming(): GameSeeds {
    const firstSeed = this.given ?? this.draw();
    return { firstSeed, seed: nthSeed(firstSeed, this.used + 1) };
  }

  /** The count never goes back, not even when an earlier game is resumed. */
  markUsed(seed: string): void {
    if (this.given !== undefined)
      this.used = Math.max(this.used, seedNumber(this.given, seed) ?? 0);
  }
}
