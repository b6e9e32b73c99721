// Who is ahead, and what a last throw needs.
import { listed } from '../../../common/index.js';
import { faces, leaderOf, type Snapshot } from '../../../engine/index.js';
import { type Sentence, sentence, who } from '../../../view/index.js';
import {
  cardsInPlay,
  type Doubles,
  type Pair,
  rules,
  scoreThrow,
  throwsLeft,
  totals,
} from '../rules.js';

export function describeLead(snapshot: Snapshot<Doubles>, [first, second]: Pair<number>): Sentence {
  const seat = leaderOf([first, second]);
  if (seat === null) return `Both have ${first}.`;
  return sentence`${who(snapshot, seat)} leads by ${Math.abs(first - second)}.`;
}

/**
 * Says what the last throw of the game needs. It gives undefined before any other throw, or if
 * there is nothing short to say.
 */
export function describeNeed(snapshot: Snapshot<Doubles>): Sentence | undefined {
  const { state } = snapshot;
  const seat = rules.turn(state);
  if (seat === null || throwsLeft(state, 0) + throwsLeft(state, 1) > 1) return undefined;
  const name = who(snapshot, seat);
  const now = totals(cardsInPlay(state));
  const throws = faces.flatMap((first) =>
    faces.map((second) => scoreThrow([first, second], now[seat]!, state.houseRules)),
  );
  const toBeat = now[1 - seat]!;
  const winning = throws.filter(({ total }) => total > toBeat);
  const losing = throws.filter(({ total }) => total <= toBeat);
  const isDouble = ({ faces }: (typeof throws)[number]) => faces[0] === faces[1];
  const doublesIn = (some: typeof throws) =>
    listed(some.filter(isDouble).map(({ faces }) => faces.join(' ')));

  if (losing.length === 0) return sentence`${name} wins with any throw.`;
  if (losing.every(isDouble)) return sentence`${name} wins with anything but ${doublesIn(losing)}.`;
  // A player who can only draw level is not out of the game, so nothing is said of them.
  if (winning.length === 0)
    return losing.some(({ total }) => total === toBeat)
      ? undefined
      : sentence`${name} cannot catch up.`;
  const sums = winning.filter((thrown) => !isDouble(thrown)).map(({ points }) => points);
  return sentence`${name} needs ${sums.length > 0 ? `${Math.min(...sums)} or more, or ` : ''}${doublesIn(winning)}.`;
}
