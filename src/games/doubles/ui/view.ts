import {
  counted,
  eventsOf,
  type Face,
  percent,
  range,
  signed,
  type View,
} from '../../../engine/index.js';
import { ink, who } from '../../../render/index.js';
import { prospects } from '../coach/odds.js';
import {
  type Card,
  cardsInPlay,
  doublePoints,
  type Doubles,
  type DoublesState,
  type HouseRules,
  rounds,
  rules,
  stopAfter,
  target,
  type Thrown,
  tiebreakRounds,
  totalOf,
} from '../rules.js';
import { moodOf, news } from './news.js';

const stopLabels = { target: `at ${target}+`, 'below zero': 'below 0', penalty: 'on a penalty' };

const cardRow = (round: string, faces: string, points: string, total: string) =>
  round.padEnd(6) + faces.padEnd(5) + points.padStart(6) + total.padStart(7);

const scorecard = (card: Card, length: number, prefix: string): string[] =>
  range(length).map((index) => {
    const thrown = card[index];
    const round = `${prefix}${index + 1}`;
    if (!thrown) return ink.faint(round);
    const row = cardRow(round, thrown.faces.join(' '), signed(thrown.points), `${thrown.total}`);
    return ink[moodOf(thrown) ?? 'none'](row);
  });

function roundOf(state: DoublesState, seat: number): string {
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
  heading: ({ doubleFive, stopOnPenalty }) =>
    [
      'Doubles, five rounds',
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
    return `It is ${who(snapshot, seat)}'s throw in ${roundOf(state, seat)}.`;
  },

  news,

  panel(snapshot, seat) {
    const { state } = snapshot;
    const card = state.cards[seat]!;
    const extra = state.tiebreaker?.[seat];
    const stop = extra ? undefined : stopAfter(card.at(-1), state.house);
    return {
      label: 'Total',
      score: totalOf(card),
      goal: target,
      status: extra ? `tiebreak ${totalOf(extra)}` : stop && `stopped ${stopLabels[stop]}`,
      brief: extra ? `, tie ${totalOf(extra)}` : stop && ', stopped',
      details: [
        ink.faint(cardRow('Round', 'Dice', 'Points', 'Total')),
        ...scorecard(card, rounds, ''),
        ...(extra ? scorecard(extra, tiebreakRounds, 'Tie ') : []),
      ],
    };
  },

  stake({ state }, seat) {
    const number = totalOf(cardsInPlay(state)[seat]!);
    return {
      number,
      caption: `${state.tiebreaker ? 'tiebreak' : 'total'} ${number}`,
      aside: tableOfDoubles(state.house),
    };
  },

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
