import type { News, View } from '../../core/game.js';
import { other, type Pair, type Player } from '../../core/players.js';
import { points } from '../../core/words.js';
import { ink } from '../../render/look.js';
import { type PigSettings, type PigState, positionOf, standingWins, type Turn } from './rules.js';
import { classicHold } from './strategies.js';

const habit = `its habit is to roll until it holds ${classicHold}`;

function midTurn(state: PigState, { name, strategy }: Player): News {
  const { seat, rolls, total } = state.turn;
  const again = rolls.at(-2) === rolls.at(-1) ? 'another' : 'a';
  const sentences = [`${name} rolls ${again} ${rolls.at(-1)} and has ${total} in hand.`];
  if (standingWins(positionOf(state))) {
    if (strategy === null) sentences.push('Stand now to win.');
    if (strategy === 'classic' && total < classicHold)
      sentences.push(`That would win, but ${habit}.`);
  }
  return { seat, sentences };
}

function endOfTurn(state: PigState, { seat, rolls, total, end }: Turn, player: Player): News {
  const score = state.scores[seat];
  // What the player could have banked instead of making the last roll.
  const passedUp = end === 'bust' ? score + total : score - (rolls.at(-1) ?? 0);
  const aside = player.strategy === 'classic' && passedUp >= state.goal ? ` (${habit})` : '';
  const rolled = `rolled ${rolls.join(' ')}`;
  if (end === 'stand') {
    return {
      seat,
      sentences: [`${player.name} stands, banks ${total} and has ${points(score)}.`],
      turnLine: `${rolled}, stood: ${ink.good(`+${total}`)} = ${score}${aside}`,
    };
  }
  const loss = total > 0 ? `loses the ${total} in hand` : 'scores nothing this turn';
  return {
    seat,
    sentences: [`Bust! ${player.name} rolls a 1 and ${loss}.`],
    turnLine: `${rolled}, ${ink.bad(total > 0 ? `lost ${total}` : 'no score')}${aside}`,
    moment: 'bad',
  };
}

const fact = (label: string, value: number) => `${label.padEnd(8)}${String(value).padStart(4)}`;

export const view: View<PigSettings, PigState> = {
  heading: ({ goal }) => `Pig, first to ${goal}`,

  help: ({ goal }) => [
    'Roll the die as often as you dare. A 2 to 6 goes into your hand. A 1 loses all that is in your hand, and ends your turn.',
    `Stand to bank your hand and pass the die. Banked points are safe, and the first player to bank ${goal} wins.`,
  ],

  situation({ scores, turn: { seat, total } }: PigState, players: Pair<Player>) {
    const rival = other(seat);
    return `${players[seat].name} has ${scores[seat]} banked and ${total} in hand, and ${players[rival].name} has ${scores[rival]}.`;
  },

  news(state, players) {
    if (state.turn.rolls.length > 0) return midTurn(state, players[state.turn.seat]);
    const ended = state.lastTurns[other(state.turn.seat)];
    return ended && endOfTurn(state, ended, players[ended.seat]);
  },

  panel({ goal, scores, turn, lastTurns }, seat) {
    const playing = turn.seat === seat;
    const { rolls = [], total = 0, end } = (playing ? turn : lastTurns[seat]) ?? {};
    const inHand = playing ? total : 0;
    const shown = rolls.length > 7 ? ['..', ...rolls.slice(-6)] : rolls;
    const outcome = end === 'stand' ? ink.good(`Stood, +${total}`) : ink.bad(`Bust, lost ${total}`);
    return {
      facts: [
        ink.strong(fact('Banked', scores[seat])),
        (inHand > 0 ? ink.atRisk : ink.faint)(fact('In hand', inHand)),
        shown.join(' ').padEnd(14),
        end ? outcome : '',
      ],
      dice: [rolls.at(-1) ?? null],
      nudged: rolls.length % 2 === 0,
      progress: { safe: scores[seat] / goal, atRisk: inHand / goal },
      brief: ink.strong(`${scores[seat]}`) + (inHand > 0 ? ink.atRisk(` +${inHand} in hand`) : ''),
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
