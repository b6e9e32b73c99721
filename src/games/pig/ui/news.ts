import { inPoints, sum } from '../../../common/index.js';
import type { Player } from '../../../engine/index.js';
import { type News, type Sentence, sentence } from '../../../view/index.js';
import { type PigState, positionOf, standingWins, type Turn, variants } from '../rules.js';
import { classicHold } from '../strategies.js';

const habit = `its habit is to roll until it holds ${classicHold}`;

/** Two dice are joined, as in 4-2, so that a list of rolls stays readable. */
export const listRolls = (rolls: Turn['rolls']) => rolls.map((faces) => faces.join('-')).join(' ');
/** Gives the points that these faces add to the hand, which are 0 for a bust. */
export const gainOf = ({ variant }: PigState, faces: readonly number[] = []) =>
  Number(variants[variant].outcome(faces)) || 0;

export function midTurn(state: PigState, name: Sentence, { strategy }: Player): News {
  const { rolls, total } = state.turn;
  const faces = rolls.at(-1)!;
  const isSameAsBefore = rolls.at(-2)?.[0] === faces[0];
  const article = isSameAsBefore ? 'another' : 'a';
  const roll =
    faces.length === 1
      ? `${article} ${faces[0]}`
      : `${faces.join(' and ')}, for ${gainOf(state, faces)},`;
  const sentences = [sentence`${name} rolls ${roll} and has ${total} in hand.`];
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
  { seat, rolls, total, end, wipedOut = 0 }: Turn,
  name: Sentence,
): News {
  if (end === 'stand')
    return {
      sentences: [
        sentence`${name} stands, banks ${total} and has ${inPoints(state.scores[seat]!)}.`,
      ],
    };
  if (wipedOut > 0) {
    const hand = total > 0 ? `the ${total} in hand and ` : '';
    return {
      sentences: [sentence`Wipeout! ${name} rolls two 1s and loses ${hand}all ${wipedOut} banked.`],
      specialThrow: { mood: 'bad', exclamation: 'Wipeout!' },
    };
  }
  const last = rolls.at(-1)!;
  const roll = last.length > 1 ? `${last.join(' and ')},` : 'a 1';
  const loss = total > 0 ? `loses the ${total} in hand` : 'scores nothing this turn';
  return {
    sentences: [sentence`Bust! ${name} rolls ${roll} and ${loss}.`],
    specialThrow: { mood: 'bad', exclamation: 'Bust!' },
  };
}
