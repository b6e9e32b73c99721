import {
  counted,
  eventsOf,
  type Face,
  nameAt,
  percent,
  signed,
  turn,
  type View,
} from '../../../engine/index.js';
import { fit, ink, who } from '../../../render/index.js';
import { prospects } from '../coach/odds.js';
import {
  cardsInPlay,
  doublePoints,
  type Doubles,
  type DoublesState,
  type HouseRules,
  rounds,
  rules,
  target,
  type Thrown,
  tiebreakRounds,
  totals,
} from '../rules.js';
import { moodOf, news } from './news.js';
import { describeLead, describeNeed } from './outlook.js';
import { scorecard } from './scorecard.js';

/** Undefined once the game is over. */
function roundOf(state: DoublesState): string | undefined {
  const seat = rules.turn(state);
  if (seat === null) return undefined;
  const round = cardsInPlay(state)[seat]!.length + 1;
  return state.tiebreaker
    ? `tiebreaker round ${round} of ${tiebreakRounds}`
    : `round ${round} of ${rounds}`;
}

function tableOfDoubles({ doubleFive }: HouseRules): string[] {
  const cell = (face: Face) => {
    const points = face === 5 ? 0 : doublePoints[face];
    return `${face} ${face} ${ink[points > 0 ? 'good' : 'bad']((face === 5 ? doubleFive : signed(points)).padStart(5))}`;
  };
  const rows = [
    [1, 2],
    [3, 4],
    [6, 5],
  ] as const;
  return [ink.faint('Doubles score'), ...rows.map((row) => row.map(cell).join('    '))];
}

export const view: View<Doubles> = {
  heading: ({ doubleFive, stopOnPenalty }, state) =>
    [
      `Doubles, ${(state && roundOf(state)) ?? 'five rounds'}`,
      doubleFive === 'blank' && '5 5 is blank',
      stopOnPenalty && 'penalties stop',
    ]
      .filter(Boolean)
      .join(', '),

  help: ({ doubleFive, stopOnPenalty }) => [
    `Each player throws two dice in each of ${rounds} rounds. Different faces score their sum.`,
    `Doubles score: ${Object.entries(doublePoints)
      .map(([face, points]) => `${face}s ${signed(points)}`)
      .join(', ')}. ` +
      `Two 5s ${doubleFive === 'reset' ? 'set your total to 0' : 'score nothing'}.`,
    `You stop at ${target} or more, or below 0${stopOnPenalty ? ', or after any throw that loses points' : ''}. ` +
      `The higher total wins, and equal totals go to a tiebreaker of ${tiebreakRounds} rounds.`,
  ],

  situation(snapshot) {
    const { state } = snapshot;
    const seat = rules.turn(state) ?? 0;
    const need = describeNeed(snapshot);
    return `It is ${who(snapshot, seat)}'s throw in ${roundOf(state)}.${need ? ` ${need}` : ''}`;
  },

  news,

  scorecard,
  aside: tableOfDoubles,

  worth({ faces, points, total }) {
    const change =
      points === 0 ? 'scores nothing' : `${points > 0 ? 'scores' : 'loses'} ${Math.abs(points)}`;
    const lucky = faces.join() === '6,6' ? '. Lucky!' : '';
    return { number: signed(points), words: ` ${change}, and has ${total}${lucky}` };
  },

  outlook(snapshot) {
    const { last, state } = snapshot;
    const isMidRound = last && !last.event.roundTotals;
    const need = describeNeed(snapshot);
    return [
      ...(isMidRound ? [describeLead(snapshot, totals(cardsInPlay(state)))] : []),
      ...(need ? [need] : []),
    ];
  },

  button: (snapshot) => `${fit(nameAt(snapshot, turn(snapshot)!), 16)}: Roll`,

  *hint(snapshot) {
    const { wins, draw } = prospects(snapshot.state);
    const chances = wins.map((chance, seat) => `${who(snapshot, seat)} ${percent(chance)}`);
    return `Chance of winning: ${chances.join(', ')}, with ${percent(draw)} for a draw.`;
  },

  highlights(finished) {
    const throws = eventsOf(finished).sort((a, b) => b.points - a.points);
    const told = (what: string, { seat, points }: Thrown) =>
      `${what}: ${who(finished, seat)}, ${signed(points)}.`;
    const [best, worst] = [throws[0]!, throws.at(-1)!];
    return [
      told('Best throw', best),
      ...(worst.points < 0 ? [told('Worst throw', worst)] : []),
      `${counted(throws.filter(moodOf).length, 'double')} in ${counted(throws.length, 'throw')}.`,
    ];
  },
};
