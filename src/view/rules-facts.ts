// How a game explains its rules. The board draws them as a page, and a pipe gets them as sentences.
import type { Face } from '../engine/index.js';

export interface RulesFacts {
  /** The title of the page, such as "How to play Pig". */
  readonly title: string;
  /** The game in a sentence or two. */
  readonly summary: string;
  readonly picture?: RulesPicture;
  /** Whatever else a player has to know, a paragraph at a time. */
  readonly notes?: readonly string[];
}

export interface RulesPicture {
  /** The words on the rail. */
  readonly label: string;
  readonly examples: readonly DiceExample[];
  /** Whether each example's text is shown. Otherwise its dice and its result say it all. */
  readonly showsText: boolean;
}

/** Some dice, and what comes of them. */
export interface DiceExample {
  /** The rule that the example shows, as a whole sentence. */
  readonly text: string;
  readonly throws: readonly (readonly Face[])[];
  /** The button that is pressed after the throws, if any. */
  readonly button?: string;
  readonly result: string;
  /** The last throw is gold in a bonus and red in a loss. A loss also dims the throws before it. */
  readonly outcome: 'gain' | 'bonus' | 'loss';
}

export const rulesInWords = ({ summary, picture, notes = [] }: RulesFacts): string[] => [
  summary,
  ...(picture?.examples.map(({ text }) => text) ?? []),
  ...notes,
];
