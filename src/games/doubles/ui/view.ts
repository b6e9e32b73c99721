import { counted, percent, withSign } from '../../../common/index.js';
import { eventsOf } from '../../../engine/index.js';
import {
  type Achievement,
  joined,
  perSeat,
  sentence,
  type View,
  who,
  whoAll,
} from '../../../view/index.js';
import { chancesFrom } from '../coach/odds.js';
import { houseRulesInPlay } from '../house-rules.js';
import {
  cardsInPlay,
  type Doubles,
  type DoublesState,
  rounds,
  rules,
  type ThrowEvent,
  tiebreakRounds,
  totalOf,
  totals,
} from '../rules.js';
import { felt } from './felt.js';
import { houseRulesExplained, howToPlay } from './how-to-play.js';
import { moodOf, news } from './news.js';
import { describeLead, describeNeed } from './outlook.js';
import { recap, scorecard } from './scorecard.js';

const achievements: Achievement<Doubles>[] = [
  {
    label: 'Best total',
    kind: 'best',
    valueIn(game, seat, ownSteps) {
      const card = game.state.cards[seat]!;
      const ownThrows = ownSteps.filter(({ event }) => !event.inTiebreaker).length;
      return ownThrows === card.length ? totalOf(card) : undefined;
    },
  },
  {
    label: 'Lucky!',
    kind: 'count',
    valueIn: (_game, _seat, ownSteps) =>
      ownSteps.filter(({ faces }) => faces.every((face) => face === 6)).length,
  },
];

/** Gives words such as "round 2 of 5", or undefined once the game is over. */
function roundOf(state: DoublesState): string | undefined {
  const seat = rules.turn(state);
  if (seat === null) return undefined;
  const round = cardsInPlay(state)[seat]!.length + 1;
  return state.tiebreaker
    ? `tiebreaker round ${round} of ${tiebreakRounds}`
    : `round ${round} of ${rounds}`;
}

export const view: View<Doubles> = {
  kind: 'rounds',

  heading: (chosen, state) =>
    [
      `Doubles, ${(state && roundOf(state)) ?? 'five rounds'}`,
      ...houseRulesInPlay(chosen).map(({ inHeading }) => inHeading),
    ].join(', '),
  achievements,
  rules: howToPlay,
  otherRules: [houseRulesExplained],

  situation(snapshot) {
    const { state } = snapshot;
    const seat = rules.turn(state) ?? 0;
    const need = describeNeed(snapshot);
    const whose = sentence`It is ${who(snapshot, seat)}'s throw in ${roundOf(state) ?? ''}.`;
    return need ? joined([whose, need]) : whose;
  },

  news,
  felt,
  scorecard,
  recap,

  outlook(snapshot) {
    const { lastStep, state } = snapshot;
    const isMidRound = lastStep && !lastStep.event.roundTotals;
    const need = describeNeed(snapshot);
    return [
      ...(isMidRound ? [describeLead(snapshot, totals(cardsInPlay(state)))] : []),
      ...(need ? [need] : []),
    ];
  },

  *hint(snapshot) {
    const { wins, draw } = chancesFrom(snapshot.state);
    const chances = perSeat(
      snapshot.players,
      wins.map((chance) => percent(chance)),
    );
    return sentence`Chance of winning: ${joined(chances, ', ')}, with ${percent(draw)} for a draw.`;
  },

  highlights(finished) {
    const throws = eventsOf(finished).sort((a, b) => b.points - a.points);
    function describeThrow(what: string, { points }: ThrowEvent) {
      const seats = throws.filter((each) => each.points === points).map(({ seat }) => seat);
      return sentence`${what}: ${whoAll(finished, seats)}, ${withSign(points)}.`;
    }
    const [best, worst] = [throws[0]!, throws.at(-1)!];
    return [
      describeThrow('Best throw', best),
      ...(worst.points < 0 ? [describeThrow('Worst throw', worst)] : []),
      `${counted(throws.filter(moodOf).length, 'double')} in ${counted(throws.length, 'throw')}.`,
    ];
  },
};
