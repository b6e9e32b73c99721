import { lastEventOf, nameAt, range, signed, type View } from '../../../engine/index.js';
import { ink } from '../../../render/index.js';
import {
  type Card,
  cardsInPlay,
  doublePoints,
  type Doubles,
  rounds,
  rules,
  stopAfter,
  target,
  tiebreakRounds,
  totalOf,
} from '../rules.js';
import { momentOf, news } from './news.js';

const stopLabels = { target: `at ${target}+`, 'below zero': 'below 0', penalty: 'on a penalty' };

const cardRow = (round: string, faces: string, points: string, total: string) =>
  round.padEnd(6) + faces.padEnd(5) + points.padStart(6) + total.padStart(7);

const scorecard = (card: Card, length: number, prefix: string): string[] =>
  range(length).map((index) => {
    const thrown = card[index];
    const round = `${prefix}${index + 1}`;
    if (!thrown) return ink.faint(round);
    const row = cardRow(round, thrown.faces.join(' '), signed(thrown.points), `${thrown.total}`);
    return ink[momentOf(thrown) ?? 'none'](row);
  });

const fact = (label: string, value: number) => ink.strong(label.padEnd(9) + `${value}`.padStart(4));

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
    const round = cardsInPlay(state)[seat]!.length + 1;
    const when = state.tiebreaker
      ? `tiebreaker round ${round} of ${tiebreakRounds}`
      : `round ${round} of ${rounds}`;
    return `It is ${nameAt(snapshot, seat)}'s throw in ${when}.`;
  },

  news,

  panel(snapshot, seat) {
    const { state } = snapshot;
    const card = state.cards[seat]!;
    const extra = state.tiebreaker?.[seat];
    const stop = extra ? undefined : stopAfter(card.at(-1), state.house);
    return {
      facts: [
        fact('Total', totalOf(card)),
        extra ? fact('Tiebreak', totalOf(extra)) : stop ? 'Stopped' : '',
        stop ? stopLabels[stop] : '',
      ],
      dice: lastEventOf(snapshot, seat)?.faces ?? [null, null],
      details: [
        ink.faint(cardRow('Round', 'Dice', 'Points', 'Total')),
        ...scorecard(card, rounds, ''),
        ...(extra ? scorecard(extra, tiebreakRounds, 'Tie ') : []),
      ],
      progress: extra ? undefined : { safe: totalOf(card) / target, atRisk: 0 },
      brief:
        ink.strong(`${totalOf(card)}`) +
        (extra ? `, tie ${totalOf(extra)}` : stop ? ', stopped' : ''),
    };
  },
};
