import {
  lastEventOf,
  nameAt,
  type News,
  type Player,
  points,
  type View,
} from '../../../engine/index.js';
import { ink } from '../../../render/index.js';
import {
  opponentOf,
  type Pig,
  type PigState,
  positionOf,
  standingWins,
  type Turn,
} from '../rules.js';
import { classicHold } from '../strategies.js';

const habit = `its habit is to roll until it holds ${classicHold}`;

function midTurn(state: PigState, { name, strategy }: Player): News {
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

function endOfTurn(state: PigState, { seat, rolls, total, end }: Turn, player: Player): News {
  const score = state.scores[seat]!;
  // What the player could have banked instead of making the last roll.
  const passedUp = end === 'bust' ? score + total : score - (rolls.at(-1) ?? 0);
  const aside = player.strategy === 'classic' && passedUp >= state.goal ? ` (${habit})` : '';
  const rolled = `rolled ${rolls.join(' ')}`;
  if (end === 'stand') {
    return {
      sentences: [`${player.name} stands, banks ${total} and has ${points(score)}.`],
      turnLine: `${rolled}, stood: ${ink.good(`+${total}`)} = ${score}${aside}`,
    };
  }
  const loss = total > 0 ? `loses the ${total} in hand` : 'scores nothing this turn';
  return {
    sentences: [`Bust! ${player.name} rolls a 1 and ${loss}.`],
    turnLine: `${rolled}, ${ink.bad(total > 0 ? `lost ${total}` : 'no score')}${aside}`,
    moment: 'bad',
  };
}

const fact = (label: string, value: number) => `${label.padEnd(8)}${String(value).padStart(4)}`;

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
    const rival = opponentOf(scores, seat);
    return `${nameAt(snapshot, seat)} has ${scores[seat]} banked and ${total} in hand, and ${nameAt(snapshot, rival)} has ${scores[rival]}.`;
  },

  news: (turn, { state, players }) =>
    turn.end ? endOfTurn(state, turn, players[turn.seat]!) : midTurn(state, players[turn.seat]!),

  panel(snapshot, seat) {
    const { goal, scores, turn } = snapshot.state;
    const score = scores[seat]!;
    const playing = turn.seat === seat;
    const { rolls = [], total = 0, end } = (playing ? turn : lastEventOf(snapshot, seat)) ?? {};
    const inHand = playing ? total : 0;
    const shown = rolls.length > 7 ? ['..', ...rolls.slice(-6)] : rolls;
    const outcome = end === 'stand' ? ink.good(`Stood, +${total}`) : ink.bad(`Bust, lost ${total}`);
    return {
      facts: [
        ink.strong(fact('Banked', score)),
        (inHand > 0 ? ink.atRisk : ink.faint)(fact('In hand', inHand)),
        shown.join(' ').padEnd(14),
        end ? outcome : '',
      ],
      dice: [rolls.at(-1) ?? null],
      nudged: rolls.length % 2 === 0,
      progress: { safe: score / goal, atRisk: inHand / goal },
      brief: ink.strong(`${score}`) + (inHand > 0 ? ink.atRisk(` +${inHand} in hand`) : ''),
    };
  },

  button(state, move) {
    const position = positionOf(state);
    if (move !== 'stand' || position.turnTotal === 0) return undefined;
    return standingWins(position)
      ? 'Stand and win'
      : `Stand on ${position.score + position.turnTotal}`;
  },
};
