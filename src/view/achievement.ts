import type { ErasedTypes, GameTypes, PlayedStep, Seat, Snapshot } from '../engine/index.js';

/** Something that a person has done in a game, which their card shows beside their wins. */
export interface Achievement<T extends GameTypes = ErasedTypes> {
  /** What the card calls it, such as "Best turn". */
  readonly label: string;
  /** The card has the highest value of a `best`, and the sum of a `count`. A new best is news. */
  readonly kind: 'best' | 'count';
  /**
   * Gives its value in a finished game, if it has one there. `ownSteps` are the steps that the
   * person in this seat made themselves, without any that a stand-in made for them.
   */
  readonly valueIn: (
    game: Snapshot<T>,
    seat: Seat,
    ownSteps: readonly PlayedStep<T>[],
  ) => number | undefined;
}

/** The value of an achievement. Each variant of a game has its own. */
export interface Achieved extends Pick<Achievement, 'label' | 'kind'> {
  /** The title of the variant, unless it is the plain game. */
  readonly variant?: string;
  readonly value: number;
}
