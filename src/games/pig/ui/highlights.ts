import { counted } from '../../../common/index.js';
import { eventsOf, type Snapshot } from '../../../engine/index.js';
import { type Sentence, sentence, who } from '../../../view/index.js';
import { largestDeficitOf } from '../endings.js';
import { type Pig, rules, type Turn } from '../rules.js';

export function highlights(finished: Snapshot<Pig>): Sentence[] {
  const winner = rules.result(finished.state).winner ?? 0;
  const turns = eventsOf(finished)
    .filter(({ end }) => end)
    .map((turn) => ({ ...turn, total: turn.total + (turn.wipedOut ?? 0) }));
  const largest = (what: string, end: Turn['end']) =>
    turns
      .filter((turn) => turn.end === end && turn.total > 0)
      .sort((a, b) => b.total - a.total)
      .slice(0, 1)
      .map(({ seat, total }) => sentence`${what}: ${who(finished, seat)}, ${total}.`);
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
