// What lies on the felt in Pig: the turn's earlier dice, and the hand.
import { type FeltView, type Sentence, sentence, who } from '../../../view/index.js';
import type { Pig, PigState, Turn } from '../rules.js';
import { gainOf } from './news.js';

/** `needed` is what the player lacked at the start of the turn. */
export const describeHand = (hand: number, needed: number): Sentence[] => [
  `${hand} in hand`,
  hand < needed ? `${needed - hand} more to win` : 'enough to win',
];

const handOf = ({ goal, scores, turn }: PigState) =>
  describeHand(turn.total, goal - scores[turn.seat]!);

const workingOf = (state: PigState, rolls: Turn['rolls']) =>
  rolls.map((faces) => gainOf(state, faces)).join(' + ');

const invitation = 'Roll as often as you dare. Stand to bank the points, before a 1 loses them.';

export const felt: FeltView<Pig> = {
  ready({ state, steps }) {
    const { rolls, total } = state.turn;
    return {
      earlier: rolls,
      working: rolls.length > 1 ? workingOf(state, rolls) : '',
      words: steps === 0 ? invitation : '',
      hand: total,
      caption: handOf(state),
    };
  },

  after({ seat, rolls, total, end, wiped = 0 }, snapshot) {
    const { state } = snapshot;
    const earlier = rolls.slice(0, -1);
    const working = rolls.length > 1 ? workingOf(state, rolls) : '';
    if (!end) return { earlier, working, hand: total, caption: handOf(state) };
    const [name, score] = [who(snapshot, seat), state.scores[seat]!];
    if (end === 'stand')
      return {
        earlier,
        working,
        hand: 0,
        caption: [sentence`${name} banks ${total}`, `and has ${score}`],
      };
    const lost = total + wiped;
    const ones = rolls.at(-1)!.filter((face) => face === 1).length > 1 ? 'two 1s' : 'a 1';
    return {
      earlier,
      working: total > 0 ? `${workingOf(state, earlier)}, and then ${ones}` : '',
      hand: 0,
      caption: [
        lost > 0 ? sentence`${name} loses ${lost}` : 'No score',
        wiped > 0 ? 'and is back on 0' : score > 0 ? `${score} stay banked` : '',
      ],
    };
  },
};
