import type { FeltFacts, Lane, MoveChance } from './view.js';

/** A position to practise. */
export interface Puzzle {
  /** The position as `practice --json` prints it. */
  readonly json: object;
  /** A sentence that says which saved game the position is from, if it is from one. */
  readonly origin?: string;
  /** `lanes` and `felt` draw the position, the player's own lane first. `question` says it. */
  readonly lanes: readonly (Lane & { readonly name: string })[];
  readonly felt: FeltFacts;
  readonly question: string;
  /** The name of the best move. */
  readonly best: string;
  /** Says how good a move was, such as "Roll was a mistake." */
  verdict(move: string): string;
  readonly chances: readonly MoveChance[];
  readonly reason: string;
  /** Says what to do here. It is shown after the practice if the answer was wrong. */
  readonly correction: string;
}
