// Rules of thumb that a player can use next time. In every game for which one is offered, its move
// is best in at least nine of ten positions where it applies. A test holds each of them to that.
import { type PigMove, type PigSettings, type Position, standingWins } from '../rules.js';

export interface RuleOfThumb {
  readonly move: PigMove;
  /**
   * Gives the reason in a few words. It names no hand to stand on, because the exact one follows it
   * and might differ.
   */
  readonly cause: (position: Position, opponent: string) => string;
  /** States the rule itself. It is used in a position that is an exception to the rule. */
  readonly usually: string;
  readonly applies: (position: Position) => boolean;
  readonly isSoundIn: (settings: PigSettings) => boolean;
  /** Whether the cause also explains rolling on to `target`, which is the hand to stand on. */
  readonly explains?: (target: Position) => boolean;
}

/** In a longer game there is time to recover, so there is less reason to gamble. */
const isShort = ({ goal }: PigSettings) => goal <= 100;
/** In a shorter game, and with the large throws of Big Pig, it often pays to roll for the win. */
const isLongAndSteady = ({ goal, variant }: PigSettings) => goal >= 100 && variant !== 'big';

const behind = ({ score, opponentScore }: Position) => `you are ${opponentScore - score} behind`;
const ahead = ({ score, opponentScore, turnTotal }: Position) =>
  `standing puts you ${score + turnTotal - opponentScore} ahead`;
const tooMuch = 'you have a lot to lose';

/** Gives a reason for a position in which no rule of thumb leads to the best move. */
export function plainCause(position: Position, best: PigMove, target: Position): string {
  const { score, opponentScore, turnTotal, goal } = position;
  if (best === 'stand') return score >= opponentScore + 10 ? ahead(position) : tooMuch;
  if (standingWins(target) && goal - score - turnTotal <= 20) return 'you are close to winning';
  if (score + 10 <= opponentScore) return behind(position);
  return standingWins(target) ? 'one good turn could end the game' : 'a roll is worth the risk';
}

/** The first rule that applies is the one that is given, so the most telling comes first. */
export const rulesOfThumb: readonly RuleOfThumb[] = [
  {
    move: 'roll',
    cause: (_, opponent) => `${opponent} may win next turn`,
    usually: 'Usually you roll on when your opponent is close to winning',
    applies: ({ opponentScore, goal }) => goal - opponentScore <= 20,
    isSoundIn: isShort,
  },
  {
    move: 'roll',
    cause: () => 'the goal is near',
    usually: 'Usually you roll on when you are close to winning',
    applies: ({ score, goal }) => goal - score <= 20,
    isSoundIn: isShort,
    explains: standingWins,
  },
  {
    move: 'roll',
    cause: () => 'there is little to lose yet',
    usually: 'Usually you roll on with a small hand',
    applies: ({ turnTotal }) => turnTotal < 15,
    isSoundIn: (settings) => isShort(settings) || settings.variant !== 'two-dice',
    explains: (target) => !standingWins(target) && target.turnTotal <= 30,
  },
  {
    move: 'roll',
    cause: behind,
    usually: 'Usually you roll on when you are far behind',
    applies: ({ score, opponentScore, turnTotal }) =>
      turnTotal < 30 && opponentScore - score - turnTotal >= 20,
    isSoundIn: isShort,
  },
  {
    move: 'stand',
    cause: ahead,
    usually: 'Usually you stand when that puts you far ahead',
    applies: ({ score, opponentScore, turnTotal }) =>
      turnTotal >= 20 && score + turnTotal - opponentScore >= 30,
    isSoundIn: isLongAndSteady,
  },
  {
    move: 'stand',
    cause: () => tooMuch,
    usually: 'Usually you stand with a big hand',
    applies: ({ opponentScore, turnTotal, goal }) => turnTotal >= 25 && goal - opponentScore > 40,
    isSoundIn: isLongAndSteady,
  },
];
