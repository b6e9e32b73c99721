import type { FeltFacts, Lane, MoveChance } from './view.js';

/** A position to practise. */
export interface Puzzle {
  readonly json: object;
  /** Where it comes from, if that is a saved game. */
  readonly origin?: string;
  /** The position as a board shows it, with the player's own lane first, and in words. */
  readonly lanes: readonly (Lane & { readonly name: string })[];
  readonly felt: FeltFacts;
  readonly question: string;
  /** The name of the best move. */
  readonly best: string;
  /** What a move was, such as a mistake. */
  verdict(move: string): string;
  readonly chances: readonly MoveChance[];
  readonly reason: string;
  /** Its line among those that were missed. */
  readonly correction: string;
}
