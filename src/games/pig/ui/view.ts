import {
  lastEventOf,
  listed,
  type News,
  type Player,
  points,
  type View,
} from '../../../engine/index.js';
import { ink, who } from '../../../render/index.js';
import { type Pig, type PigState, positionOf, standingWins, type Turn } from '../rules.js';
import { classicHold } from '../strategies.js';
import { highlights } from './highlights.js';
import { hint } from './hint.js';

const habit = `its habit is to roll until it holds ${classicHold}`;

function midTurn(state: PigState, name: string, { strategy }: Player): News {
  const { rolls, total } = state.turn;
  const again = rolls.at(-2) === rolls.at(-1) ? 'another' : 'a';
  const sentences = [`${name} rolls ${again} ${rolls.at(-1)} and has ${total} in hand.`];
  if (standingWins(positionOf(state))) {
    if (strategy === null) sentences.push('Stand now to win.');
    if (strategy === 'classic' && total < classicHold)
      sentences.push(`That would win, but ${habit}.`);
  }
  return { sentences };
}

function endOfTurn(
  state: PigState,
  { seat, rolls, total, end }: Turn,
  name: string,
  player: Player,
): News {
  const score = state.scores[seat]!;
  // What the player could have banked instead of making the last roll.
  const passedUp = end === 'bust' ? score + total : score - (rolls.at(-1) ?? 0);
  const aside = player.strategy === 'classic' && passedUp >= state.goal ? ` (${habit})` : '';
  const rolled = `rolled ${rolls.join(' ')}`;
  if (end === 'stand') {
    return {
      sentences: [`${name} stands, banks ${total} and has ${points(score)}.`],
      turnLine: `${rolled}, stood: ${ink.good(`+${total}`)} = ${score}${aside}`,
    };
  }
  const loss = total > 0 ? `loses the ${total} in hand` : 'scores nothing this turn';
  return {
    sentences: [`Bust! ${name} rolls a 1 and ${loss}.`],
    turnLine: `${rolled}, ${ink.bad(total > 0 ? `lost ${total}` : 'no score')}${aside}`,
    moment: { mood: 'bad', shout: 'Bust!' },
  };
}

export const view: View<Pig> = {
  heading: ({ goal }) => `Pig, first to ${goal}`,

  help: ({ goal }) => [
    'Roll the die as often as you dare. A 2 to 6 goes into your hand. A 1 loses all that is in your hand, and ends your turn.',
    `Stand to bank your hand and pass the die. Banked points are safe, and the first player to bank ${goal} wins.`,
  ],

  situation(snapshot) {
    const {
      scores,
      turn: { seat, total },
    } = snapshot.state;
    const others = scores.flatMap((score, other) =>
      other === seat ? [] : `${who(snapshot, other)} has ${score}`,
    );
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
    const { total = 0, end } = lastEventOf(snapshot, seat) ?? {};
    const outcomes = {
      stand: ink.good(`stood, +${total}`),
      bust: ink.bad(total > 0 ? `lost ${total}` : 'no score'),
    };
    return {
      label: 'Banked',
      score: scores[seat]!,
      goal,
      atRisk,
      status: atRisk > 0 ? `${atRisk} in hand` : end && outcomes[end],
      brief: atRisk > 0 ? ` +${atRisk}` : '',
    };
  },

  stake({ state: { goal, scores, turn } }, seat) {
    const { rolls = [], total = 0 } = turn.seat === seat ? turn : {};
    const toGo = goal - scores[seat]! - total;
    const shown = rolls.length > 9 ? ['..', ...rolls.slice(-8)] : rolls;
    return {
      number: total,
      caption: `${total} in hand`,
      aside: [
        total > 0 ? `Rolled ${shown.join(' ')}` : '',
        '',
        toGo > 0 ? ink.faint(`${toGo} more to win`) : ink.good(ink.strong('Enough to win!')),
      ],
    };
  },

  button(state, move) {
    const position = positionOf(state);
    if (move !== 'stand' || position.turnTotal === 0) return undefined;
    return standingWins(position) ? 'Stand and win' : `Stand, bank ${position.turnTotal}`;
  },

  hint,
  highlights,
};
