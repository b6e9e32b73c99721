// Every throw of both players, for the board and in sentences.
import { range } from '../../../common/index.js';
import type { Seat, Snapshot } from '../../../engine/index.js';
import {
  perSeat,
  joined,
  type ScorecardPart,
  type Sentence,
  sentence,
  who,
} from '../../../view/index.js';
import {
  type Card,
  type Doubles,
  type Pair,
  rounds,
  stopAfter,
  type Throw,
  tiebreakRounds,
  totalOf,
} from '../rules.js';
import { moodOf } from './news.js';

export function scorecard({
  state: { cards, tiebreaker, houseRules },
}: Snapshot<Doubles>): ScorecardPart[] {
  const rowOf = (card: Card) => ({
    throws: card.map((thrown) => ({ ...thrown, isSpecial: moodOf(thrown) !== undefined })),
    total: totalOf(card),
    // Nobody stops in the tiebreaker.
    hasStopped: cards.includes(card) && stopAfter(card.at(-1), houseRules) !== undefined,
  });
  const first = { title: 'Round', shortTitle: 'R', rounds, rows: cards.map(rowOf) };
  if (!tiebreaker) return [first];
  return [
    first,
    { title: 'Tie', shortTitle: 'T', rounds: tiebreakRounds, rows: tiebreaker.map(rowOf) },
  ];
}

/** A sentence for each round, and one for the totals. */
export function recap(finished: Snapshot<Doubles>): Sentence[] {
  function describeCards(cards: Pair<Card>, round: string, label: string): Sentence[] {
    const describeThrow = (seat: Seat, thrown?: Throw) =>
      thrown
        ? [
            sentence`${who(finished, seat)} threw ${thrown.faces.join(' and ')} for ${thrown.points}, total ${thrown.total}.`,
          ]
        : [];
    const totals = perSeat(finished.players, cards.map(totalOf));
    return [
      ...range(Math.max(cards[0].length, cards[1].length)).map(
        (index) =>
          sentence`${round} ${index + 1}: ${joined(cards.flatMap((card, seat) => describeThrow(seat, card[index])))}`,
      ),
      sentence`${label}: ${joined(totals, ', ')}.`,
    ];
  }
  const { cards, tiebreaker } = finished.state;
  return [
    ...describeCards(cards, 'Round', 'Final scores'),
    ...(tiebreaker ? describeCards(tiebreaker, 'Tiebreaker round', 'Tiebreaker') : []),
  ];
}
