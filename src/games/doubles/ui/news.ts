import { inPoints } from '../../../common/index.js';
import { isOver, type Snapshot } from '../../../engine/index.js';
import {
  type Announcement,
  joined,
  type News,
  type Sentence,
  sentence,
  type SpecialThrow,
  who,
} from '../../../view/index.js';
import {
  type Doubles,
  type HouseRules,
  stoppingTotal,
  type StopReason,
  type Throw,
  type ThrowEvent,
  tiebreakRounds,
} from '../rules.js';
import { describeLead } from './outlook.js';

const stopReasons: Record<Exclude<StopReason, 'target'>, string> = {
  'below zero': 'the total is below 0',
  penalty: 'that throw lost points',
};

const exclamations = { 1: 'Aces!', 2: 'Oops!', 3: 'Bonus!', 4: 'Ouch!', 5: 'Reset!', 6: 'Lucky!' };

export const moodOf = ({ faces, points }: Throw) =>
  faces[0] !== faces[1] ? undefined : points > 0 ? 'good' : 'bad';

function describeThrow(
  name: Sentence,
  { faces, points: worth, total }: Throw,
  houseRules: HouseRules,
): Sentence {
  const throws = sentence`${name} throws ${faces[0]} and ${faces[1]}`;
  if (faces[0] !== faces[1]) return sentence`${throws} for ${inPoints(worth)}, and has ${total}.`;
  if (faces[0] === 5) {
    if (houseRules.doubleFive === 'blank')
      return sentence`Blank! ${throws}, scores nothing, and still has ${total}.`;
    return sentence`Reset! ${throws}, and the total ${worth === 0 ? 'stays at' : `goes from ${-worth} to`} 0.`;
  }
  if (worth < 0) return sentence`Penalty! ${throws}, loses ${inPoints(-worth)}, and has ${total}.`;
  return sentence`${faces[0] === 6 ? 'Lucky!' : 'Bonus!'} ${throws} for ${inPoints(worth)}, and has ${total}.`;
}

export function news(thrown: ThrowEvent, after: Snapshot<Doubles>): News {
  const { seat, inTiebreaker, stop, roundTotals } = thrown;
  const name = who(after, seat);
  const round = `${inTiebreaker ? 'tiebreaker round' : 'round'} ${thrown.round}`;
  const sentences = [describeThrow(name, thrown, after.state.houseRules)];
  const announcements: Announcement[] = [];
  function announce(words: Sentence, exclamation?: string) {
    sentences.push(words);
    announcements.push({ exclamation, words });
  }
  // Reaching the target is good news, so it does not get the large Stop! of a fall.
  if (stop === 'target')
    announce(sentence`${name} has reached ${stoppingTotal}, and needs no more throws.`);
  else if (stop) announce(sentence`${name} stops, because ${stopReasons[stop]}.`, 'Stop!');
  if (roundTotals) {
    const scores = roundTotals.map((total, seat) => sentence`${who(after, seat)} has ${total}`);
    const lead = describeLead(after, roundTotals);
    sentences.push(sentence`After ${round}: ${joined(scores, ', ')}.`);
    if (!isOver(after) && roundTotals[0] !== roundTotals[1]) sentences.push(lead);
    announcements.push({ words: sentence`End of ${round}. ${lead}` });
  }
  if (after.state.tiebreaker && !inTiebreaker)
    announce(`Level! A tiebreaker of ${tiebreakRounds} rounds follows, from 0 each.`, 'Tie!');

  const mood = moodOf(thrown);
  const [face] = thrown.faces;
  const isBlank = face === 5 && after.state.houseRules.doubleFive === 'blank';
  const specialThrow: SpecialThrow | undefined = mood && {
    mood,
    exclamation: isBlank ? 'Blank!' : exclamations[face],
    isGreat: face === 6,
  };
  return { sentences, specialThrow, announcements };
}
