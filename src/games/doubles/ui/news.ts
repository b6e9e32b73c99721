import { points } from '../../../common/index.js';
import { isOver, type Snapshot } from '../../../engine/index.js';
import {
  type Announcement,
  joined,
  type Moment,
  type News,
  type Sentence,
  sentence,
  who,
} from '../../../view/index.js';
import {
  type Doubles,
  type HouseRules,
  type Stop,
  target,
  type Throw,
  type Thrown,
  tiebreakRounds,
} from '../rules.js';
import { describeLead } from './outlook.js';

const stopReasons: Record<Stop, string> = {
  target: `the total is ${target} or more`,
  'below zero': 'the total is below 0',
  penalty: 'that throw lost points',
};

const shouts = { 1: 'Aces!', 2: 'Oops!', 3: 'Bonus!', 4: 'Ouch!', 5: 'Reset!', 6: 'Lucky!' };

export const moodOf = ({ faces, points }: Throw) =>
  faces[0] !== faces[1] ? undefined : points > 0 ? 'good' : 'bad';

function describeThrow(
  name: Sentence,
  { faces, points: worth, total }: Throw,
  house: HouseRules,
): Sentence {
  const throws = sentence`${name} throws ${faces[0]} and ${faces[1]}`;
  if (faces[0] !== faces[1]) return sentence`${throws} for ${points(worth)}, and has ${total}.`;
  if (faces[0] === 5) {
    if (house.doubleFive === 'blank')
      return sentence`Blank! ${throws}, scores nothing, and still has ${total}.`;
    return sentence`Reset! ${throws}, and the total ${worth === 0 ? 'stays at' : `goes from ${-worth} to`} 0.`;
  }
  if (worth < 0) return sentence`Penalty! ${throws}, loses ${points(-worth)}, and has ${total}.`;
  return sentence`${faces[0] === 6 ? 'Lucky!' : 'Bonus!'} ${throws} for ${points(worth)}, and has ${total}.`;
}

export function news(thrown: Thrown, after: Snapshot<Doubles>): News {
  const { seat, inTiebreaker, stop, roundTotals } = thrown;
  const name = who(after, seat);
  const round = `${inTiebreaker ? 'tiebreaker round' : 'round'} ${thrown.round}`;
  const sentences = [describeThrow(name, thrown, after.state.house)];
  const announcements: Announcement[] = [];
  function announce(shout: string, words: Sentence) {
    sentences.push(words);
    announcements.push({ shout, words });
  }
  if (stop) announce('Stop!', sentence`${name} stops, because ${stopReasons[stop]}.`);
  if (roundTotals) {
    const scores = roundTotals.map((total, seat) => sentence`${who(after, seat)} has ${total}`);
    const lead = describeLead(after, roundTotals);
    sentences.push(sentence`After ${round}: ${joined(scores, ', ')}.`);
    if (!isOver(after) && roundTotals[0] !== roundTotals[1]) sentences.push(lead);
    announcements.push({ words: sentence`End of ${round}. ${lead}` });
  }
  if (after.state.tiebreaker && !inTiebreaker)
    announce('Tie!', `Level! A tiebreaker of ${tiebreakRounds} rounds follows, from 0 each.`);

  const mood = moodOf(thrown);
  const [face] = thrown.faces;
  const isBlank = face === 5 && after.state.house.doubleFive === 'blank';
  const moment: Moment | undefined = mood && {
    mood,
    shout: isBlank ? 'Blank!' : shouts[face],
    isGreat: face === 6,
  };
  return { sentences, moment, announcements };
}
