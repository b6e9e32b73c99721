// The exact odds of Doubles. Neither player has a choice or affects the other, so each one's totals
// can be worked out alone.
import { faces } from '../../../engine/index.js';
import {
  bySeat,
  cardsInPlay,
  type DoublesState,
  type HouseRules,
  type Pair,
  scoreThrow,
  stopAfter,
  throwsLeft,
  tiebreakRounds,
  totalOf,
} from '../rules.js';

/** The chance of each final total. */
export type Totals = ReadonlyMap<number, number>;

const throws = faces.flatMap((first) => faces.map((second) => [first, second] as const));

function finalTotals(
  from: number,
  throwsToGo: number,
  houseRules: HouseRules,
  canStop: boolean,
): Totals {
  const add = (totals: Map<number, number>, total: number, chance: number) =>
    totals.set(total, (totals.get(total) ?? 0) + chance);
  const final = new Map<number, number>();
  let stillThrowing = new Map([[from, 1]]);
  for (let round = 0; round < throwsToGo; round++) {
    const next = new Map<number, number>();
    for (const [total, chance] of stillThrowing) {
      for (const pair of throws) {
        const thrown = scoreThrow(pair, total, houseRules);
        add(
          canStop && stopAfter(thrown, houseRules) ? final : next,
          thrown.total,
          chance / throws.length,
        );
      }
    }
    stillThrowing = next;
  }
  for (const [total, chance] of stillThrowing) add(final, total, chance);
  return final;
}

export function chanceOf(totals: Totals, matches: (total: number) => boolean): number {
  let sum = 0;
  for (const [total, chance] of totals) if (matches(total)) sum += chance;
  return sum;
}

/** Gives each player's chance of the higher total, and the chance that they are equal. */
function compare([first, second]: Pair<Totals>) {
  const chanceThat = (matches: (own: number, opponent: number) => boolean) =>
    [...first].reduce(
      (sum, [own, chance]) => sum + chance * chanceOf(second, (opponent) => matches(own, opponent)),
      0,
    );
  return {
    wins: [chanceThat((a, b) => a > b), chanceThat((a, b) => a < b)] as const,
    tie: chanceThat((a, b) => a === b),
  };
}

export function chancesFrom(state: DoublesState) {
  const { houseRules, tiebreaker } = state;
  const totals = bySeat((seat) =>
    finalTotals(
      totalOf(cardsInPlay(state)[seat]),
      throwsLeft(state, seat),
      houseRules,
      !tiebreaker,
    ),
  );
  const { wins, tie } = compare(totals);
  if (tiebreaker) return { totals, wins, tiebreak: 1, draw: tie };
  const extra = compare(bySeat(() => finalTotals(0, tiebreakRounds, houseRules, false)));
  return {
    totals,
    wins: bySeat((seat) => wins[seat] + tie * extra.wins[seat]),
    tiebreak: tie,
    draw: tie * extra.tie,
  };
}
