import { type News, type Player, points, sum } from '../../../engine/index.js';
import { ink } from '../../../render/index.js';
import { type PigState, positionOf, standingWins, type Turn, variants } from '../rules.js';
import { classicHold } from '../strategies.js';

const habit = `its habit is to roll until it holds ${classicHold}`;

/** Two dice are joined, as in 4-2, so that a list of rolls stays readable. */
export const listOf = (rolls: Turn['rolls']) => rolls.map((faces) => faces.join('-')).join(' ');
const gainOf = ({ variant }: PigState, faces: readonly number[] = []) =>
  Number(variants[variant].outcome(faces)) || 0;

export function midTurn(state: PigState, name: string, { strategy }: Player): News {
  const { rolls, total } = state.turn;
  const faces = rolls.at(-1)!;
  const again = listOf(rolls.slice(-2, -1)) === listOf([faces]) ? 'another' : 'a';
  const roll =
    faces.length === 1
      ? `${again} ${faces[0]}`
      : `${faces.join(' and ')}, for ${gainOf(state, faces)},`;
  const sentences = [`${name} rolls ${roll} and has ${total} in hand.`];
  if (gainOf(state, faces) > sum(faces))
    sentences.push(
      faces[0] === 1 ? `Two 1s are worth ${gainOf(state, faces)}!` : 'A double counts twice!',
    );
  if (standingWins(positionOf(state))) {
    if (strategy === null) sentences.push('Stand now to win.');
    if (strategy === 'classic' && total < classicHold)
      sentences.push(`That would win, but ${habit}.`);
  }
  return { sentences };
}

export function endOfTurn(
  state: PigState,
  { seat, rolls, total, end, wiped = 0 }: Turn,
  name: string,
  player: Player,
): News {
  const score = state.scores[seat]!;
  // What the player could have banked instead of making the last roll.
  const passedUp = end === 'bust' ? score + wiped + total : score - gainOf(state, rolls.at(-1));
  const aside = player.strategy === 'classic' && passedUp >= state.goal ? ` (${habit})` : '';
  const rolled = `rolled ${listOf(rolls)}`;
  if (end === 'stand') {
    return {
      sentences: [`${name} stands, banks ${total} and has ${points(score)}.`],
      turnLine: `${rolled}, stood: ${ink.good(`+${total}`)} = ${score}${aside}`,
    };
  }
  if (wiped > 0) {
    return {
      sentences: [
        `Wipeout! ${name} rolls two 1s and loses ${total > 0 ? `the ${total} in hand and ` : ''}all ${wiped} banked.`,
      ],
      turnLine: `${rolled}, ${ink.bad(`lost ${total + wiped}`)} = 0${aside}`,
      moment: { mood: 'bad', shout: 'Wiped!' },
    };
  }
  const last = rolls.at(-1)!;
  const loss = total > 0 ? `loses the ${total} in hand` : 'scores nothing this turn';
  return {
    sentences: [
      `Bust! ${name} rolls ${last.length > 1 ? `${last.join(' and ')},` : 'a 1'} and ${loss}.`,
    ],
    turnLine: `${rolled}, ${ink.bad(total > 0 ? `lost ${total}` : 'no score')}${aside}`,
    moment: { mood: 'bad', shout: 'Bust!' },
  };
}
