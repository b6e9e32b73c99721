import { percent, sum, type Work } from '../../../common/index.js';
import { bold, drawColumns, type Report, type Styled } from '../../../render/index.js';
import { chanceOf, chancesFrom, type Totals } from '../coach/odds.js';
import { type HouseRules, rules, stoppingTotal } from '../rules.js';
import { view } from './view.js';

const binWidth = 25;

function histogram(totals: Totals, columns: number): Styled[] {
  const bins: [string, number][] = [['below 0', chanceOf(totals, (total) => total < 0)]];
  for (let from = 0; from < stoppingTotal; from += binWidth) {
    const to = from + binWidth - 1;
    bins.push([`${from} to ${to}`, chanceOf(totals, (total) => total >= from && total <= to)]);
  }
  bins.push([`${stoppingTotal} or more`, chanceOf(totals, (total) => total >= stoppingTotal)]);
  const rows = bins.map(([label, chance]) => [label, percent(chance)]);
  return drawColumns(
    ['Final total', 'Chance'],
    rows,
    columns,
    bins.map(([, chance]) => chance),
  );
}

export function* oddsReport(houseRules: HouseRules): Work<Report> {
  const { totals: both, wins, tiebreak, draw } = chancesFrom(rules.start(houseRules, 2, 0));
  // Both players have the same chances, so the first stands for either.
  const [totals] = both;
  const odds = {
    win: wins[0],
    tiebreak,
    draw,
    reach300: chanceOf(totals, (total) => total >= stoppingTotal),
    belowZero: chanceOf(totals, (total) => total < 0),
    meanScore: sum([...totals].map(([total, chance]) => total * chance)),
  };
  return {
    json: odds,
    lines: (columns) => [
      bold(`${view.heading(houseRules)}: the exact odds`),
      `Each player wins ${percent(odds.win, 2)} of games.`,
      `${percent(tiebreak, 2)} of games need the tiebreaker, and ${percent(draw, 3)} end in a draw.`,
      `A player ends on ${stoppingTotal} or more ${percent(odds.reach300, 2)} of the time, and below 0 ${percent(odds.belowZero, 2)}.`,
      `The mean total is ${odds.meanScore.toFixed(1)}.`,
      '',
      ...histogram(totals, columns),
    ],
  };
}
