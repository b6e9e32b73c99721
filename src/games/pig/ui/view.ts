import {
  eventsOf,
  lastEventOf,
  listed,
  type PanelView,
  type Seat,
  type Snapshot,
  type View,
} from '../../../engine/index.js';
import { appearance, ink, who } from '../../../render/index.js';
import { type Pig, positionOf, standingWins } from '../rules.js';
import { titles } from '../settings.js';
import { highlights } from './highlights.js';
import { hint } from './hint.js';
import { endOfTurn, listOf, midTurn } from './news.js';

const throwRules = {
  'one-die':
    'Roll the die as often as you dare. A 2 to 6 goes into your hand. A 1 loses all that is in your hand, and ends your turn.',
  'two-dice':
    'Roll two dice as often as you dare. Their sum goes into your hand. A single 1 loses all that is in your hand, and ends your turn. Two 1s lose your banked points as well.',
  big: 'Roll two dice as often as you dare. Their sum goes into your hand, twice over for a double, and two 1s are worth 25. A single 1 loses all that is in your hand, and ends your turn.',
};

/** Two 1s take a head start with the other banked points. */
function headStartLeft(snapshot: Snapshot<Pig>, seat: Seat): number {
  const { headStart = 0 } = snapshot.players[seat]!;
  const isWiped = () => eventsOf(snapshot).some((turn) => turn.seat === seat && turn.wiped);
  return headStart > 0 && !isWiped() ? headStart : 0;
}

export const view: View<Pig> & PanelView<Pig> = {
  heading: ({ goal, variant }) => `${titles[variant]}, first to ${goal}`,

  help: ({ goal, variant }) => [
    throwRules[variant],
    `Stand to bank your hand and pass the ${variant === 'one-die' ? 'die' : 'dice'}. ${variant === 'two-dice' ? 'The' : 'Banked points are safe, and the'} first player to bank ${goal} wins.`,
  ],

  situation(snapshot) {
    const {
      scores,
      turn: { seat, total },
    } = snapshot.state;
    const others = scores.flatMap((score, other) =>
      other === seat ? [] : `${who(snapshot, other)} has ${score}`,
    );
    if (appearance.plain && total === 0)
      return `It is ${who(snapshot, seat)}'s turn, with ${scores[seat]} banked. ${listed(others, 'and')}.`;
    const own = `${who(snapshot, seat)} has ${scores[seat]} banked and ${total} in hand`;
    return `${own}${others.length > 1 ? '.' : ', and'} ${listed(others, 'and')}.`;
  },

  news(turn, snapshot) {
    const [name, player] = [who(snapshot, turn.seat), snapshot.players[turn.seat]!];
    return turn.end
      ? endOfTurn(snapshot.state, turn, name, player)
      : midTurn(snapshot.state, name, player);
  },

  panel(snapshot, seat) {
    const { goal, scores, turn } = snapshot.state;
    const atRisk = turn.seat === seat ? turn.total : 0;
    const { total = 0, wiped = 0, end } = lastEventOf(snapshot, seat) ?? {};
    const outcomes = {
      stand: ink.good(`stood, +${total}`),
      bust: ink.bad(total + wiped > 0 ? `lost ${total + wiped}` : 'no score'),
    };
    return {
      label: 'Banked',
      score: scores[seat]!,
      goal,
      atRisk,
      headStart: headStartLeft(snapshot, seat),
      lastTurn: end && outcomes[end],
    };
  },

  stake({ state: { goal, scores, turn } }, seat) {
    const { rolls = [], total = 0 } = turn.seat === seat ? turn : {};
    const toGo = goal - scores[seat]! - total;
    const room = rolls[0]?.length === 1 ? 8 : 4;
    const shown = `${rolls.length > room ? '.. ' : ''}${listOf(rolls.slice(-room))}`;
    return {
      number: total,
      label: 'In hand',
      aside: [
        total > 0 ? `Rolled ${shown}` : '',
        '',
        toGo > 0 ? ink.faint(`${toGo} more to win`) : '',
      ],
    };
  },

  button({ state }, move) {
    const position = positionOf(state);
    if (move !== 'stand' || position.turnTotal === 0) return undefined;
    return standingWins(position) ? 'Stand and win' : `Stand, bank ${position.turnTotal}`;
  },

  hint,
  highlights,
};
