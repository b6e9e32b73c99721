// Neither player has a choice or affects the other, so each one's totals can be counted alone.
import { faces } from '../../../engine/index.js';
import {
  bySeat,
  cardsInPlay,
  type DoublesState,
  type HouseRules,
  type Pair,
  score,
  stopAfter,
  throwsLeft,
  tiebreakRounds,
  totalOf,
} from '../rules.js';

/** The chance of each final total. */
export type Totals = ReadonlyMap<number, number>;

const throws = faces.flatMap((first) => faces.map((second) => [first, second] as const));

function finalTotals(from: number, left: number, house: HouseRules, canStop: boolean): Totals {
  const add = (totals: Map<number, number>, total: number, chance: number) =>
    totals.set(total, (totals.get(total) ?? 0) + chance);
  const final = new Map<number, number>();
  let going = new Map([[from, 1]]);
  for (let round = 0; round < left; round++) {
    const next = new Map<number, number>();
    for (const [total, chance] of going) {
      for (const pair of throws) {
        const thrown = score(pair, total, house);
        add(
          canStop && stopAfter(thrown, house) ? final : next,
          thrown.total,
          chance / throws.length,
        );
      }
    }
    going = next;
  }
  for (const [total, chance] of going) add(final, total, chance);
  return final;
}

export function chanceOf(totals: Totals, matches: (total: number) => boolean): number {
  let sum = 0;
  for (const [total, chance] of totals) if (matches(total)) sum += chance;
  return sum;
}

function compare([first, second]: Pair<Totals>) {
  const against = (matches: (own: number, rival: number) => boolean) =>
    [...first].reduce(
      (sum, [own, chance]) => sum + chance * chanceOf(second, (rival) => matches(own, rival)),
      0,
    );
  return {
    wins: [against((a, b) => a > b), against((a, b) => a < b)] as const,
    level: against((a, b) => a === b),
  };
}

export function prospects(state: DoublesState) {
  const { house, tiebreaker } = state;
  const totals = bySeat((seat) =>
    finalTotals(totalOf(cardsInPlay(state)[seat]), throwsLeft(state, seat), house, !tiebreaker),
  );
  const { wins, level } = compare(totals);
  if (tiebreaker) return { totals, wins, tiebreak: 1, draw: level };
  const extra = compare(bySeat(() => finalTotals(0, tiebreakRounds, house, false)));
  return {
    totals,
    wins: bySeat((seat) => wins[seat] + level * extra.wins[seat]),
    tiebreak: level,
    draw: level * extra.level,
  };
}
