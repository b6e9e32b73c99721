import { counted } from '../../../common/index.js';
import { eventsOf, type Snapshot } from '../../../engine/index.js';
import { type Sentence, sentence, who, whoAll } from '../../../view/index.js';
import { largestDeficitOf } from '../endings.js';
import { type Pig, rules, type Turn } from '../rules.js';

export function highlights(finished: Snapshot<Pig>): Sentence[] {
  const winner = rules.result(finished.state).winner ?? 0;
  const turns = eventsOf(finished)
    .filter(({ end }) => end)
    .map((turn) => ({ ...turn, total: turn.total + (turn.wipedOut ?? 0) }));
  function largest(what: string, end: Turn['end']): Sentence[] {
    const ofThatEnd = turns.filter((turn) => turn.end === end);
    const most = Math.max(0, ...ofThatEnd.map(({ total }) => total));
    const seats = ofThatEnd.filter(({ total }) => total === most).map(({ seat }) => seat);
    return most > 0 ? [sentence`${what}: ${whoAll(finished, seats)}, ${most}.`] : [];
  }
  const deficit = largestDeficitOf(finished);
  const taken = counted(turns.filter(({ seat }) => seat === winner).length, 'turn');
  // A deficit of less than a tenth of the goal is not worth telling.
  const story =
    10 * deficit >= finished.state.goal ? `came from ${deficit} behind` : `took ${taken}`;
  return [
    ...largest('Best turn', 'stand'),
    ...largest('Worst bust', 'bust'),
    sentence`${who(finished, winner)} ${story}.`,
  ];
}
