// What lies on the felt in Pig: the turn's earlier dice, and the hand.
import { type FeltView, type Sentence, sentence, who } from '../../../view/index.js';
import type { Pig, PigState, Turn } from '../rules.js';
import { gainOf } from './news.js';

/** `needed` is what the player lacked at the start of the turn. */
export const describeHand = (hand: number, needed: number): Sentence[] => [
  `${hand} in hand`,
  hand < needed ? `${needed - hand} more to win` : 'enough to win',
];

const captionOf = ({ goal, scores, turn }: PigState) =>
  describeHand(turn.total, goal - scores[turn.seat]!);

const sumOf = (state: PigState, rolls: Turn['rolls']) =>
  rolls.map((faces) => gainOf(state, faces)).join(' + ');

const invitation = 'Roll as often as you dare. Stand to bank the points, before a 1 loses them.';

export const felt: FeltView<Pig> = {
  beforeThrow({ state, steps }) {
    const { rolls, total } = state.turn;
    return {
      earlierThrows: rolls,
      sumSoFar: rolls.length > 1 ? sumOf(state, rolls) : '',
      words: steps === 0 ? invitation : '',
      hand: total,
      caption: captionOf(state),
    };
  },

  after({ seat, rolls, total, end, wipedOut = 0 }, snapshot) {
    const { state } = snapshot;
    const earlierThrows = rolls.slice(0, -1);
    const sumSoFar = rolls.length > 1 ? sumOf(state, rolls) : '';
    if (!end) return { earlierThrows, sumSoFar, hand: total, caption: captionOf(state) };
    const [name, score] = [who(snapshot, seat), state.scores[seat]!];
    if (end === 'stand')
      return {
        earlierThrows,
        sumSoFar,
        hand: 0,
        caption: [sentence`${name} banks ${total}`, `and has ${score}`],
      };
    const lost = total + wipedOut;
    const ones = rolls.at(-1)!.filter((face) => face === 1).length > 1 ? 'two 1s' : 'a 1';
    return {
      earlierThrows,
      sumSoFar: total > 0 ? `${sumOf(state, earlierThrows)}, and then ${ones}` : '',
      hand: 0,
      caption: [
        lost > 0 ? sentence`${name} loses ${lost}` : 'No score',
        wipedOut > 0 ? 'and is back on 0' : score > 0 ? `${score} stay banked` : '',
      ],
    };
  },
};
