// Rules of thumb that a player can use next time. In every game for which one is offered, its move
// is best in at least nine of ten positions where it applies. A test holds each of them to that.
import type { PigMove, PigSettings, Position } from '../rules.js';

export interface RuleOfThumb {
  readonly move: PigMove;
  /** `rival` stands for the opponent, at the start of a sentence. */
  readonly words: (rival: string) => string;
  readonly applies: (position: Position) => boolean;
  readonly isSoundIn: (settings: PigSettings) => boolean;
}

/** In a longer game there is time to recover, so there is less reason to gamble. */
const isShort = ({ goal }: PigSettings) => goal <= 100;
/** In a shorter game, and with the large throws of Big Pig, it often pays to roll for the win. */
const isSlow = ({ goal, variant }: PigSettings) => goal >= 100 && variant !== 'big';

/** The first that applies is given, so the most telling comes first. */
export const rulesOfThumb: readonly RuleOfThumb[] = [
  {
    move: 'roll',
    words: (rival) => `${rival} is within 20 of the goal, and may win next turn.`,
    applies: ({ opponentScore, goal }) => goal - opponentScore <= 20,
    isSoundIn: isShort,
  },
  {
    move: 'roll',
    words: () => 'A turn that starts within 20 of the goal can finish the game.',
    applies: ({ score, goal }) => goal - score <= 20,
    isSoundIn: isShort,
  },
  {
    move: 'roll',
    words: () => 'With under 15 in hand, there is little to lose.',
    applies: ({ turnTotal }) => turnTotal < 15,
    isSoundIn: (settings) => isShort(settings) || settings.variant !== 'two-dice',
  },
  {
    move: 'roll',
    words: () => 'A hand under 30 that leaves you 20 or more behind is not enough.',
    applies: ({ score, opponentScore, turnTotal }) =>
      turnTotal < 30 && opponentScore - score - turnTotal >= 20,
    isSoundIn: isShort,
  },
  {
    move: 'stand',
    words: () => 'A hand of 20 or more that puts you 30 ahead is worth banking.',
    applies: ({ score, opponentScore, turnTotal }) =>
      turnTotal >= 20 && score + turnTotal - opponentScore >= 30,
    isSoundIn: isSlow,
  },
  {
    move: 'stand',
    words: (rival) => `${rival} needs over 40, so 25 or more in hand is too much to risk.`,
    applies: ({ opponentScore, turnTotal, goal }) => turnTotal >= 25 && goal - opponentScore > 40,
    isSoundIn: isSlow,
  },
];
