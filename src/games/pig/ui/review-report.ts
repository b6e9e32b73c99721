// The review of one game as text, which fits one screen.
import { listed, percent, type Work } from '../../../common/index.js';
import { playersWithTitles, type Snapshot } from '../../../engine/index.js';
import {
  appearance,
  bold,
  courseChart,
  faint,
  inColour,
  palette,
  printableLines,
  type Report,
  type Styled,
  wrapAll,
} from '../../../render/index.js';
import { perSeat, plainText, sentence, withCommas } from '../../../view/index.js';
import { type GradedChoice, type Review, reviewGame } from '../coach/review.js';
import { cachedSolution, type Solution } from '../coach/solver.js';
import type { Pig } from '../rules.js';
import { describeSettings } from '../settings.js';
import {
  courseToChart,
  describeCost,
  describePlay,
  explainMistake,
  mistakesToShow,
} from './mistakes.js';
import { describeLuck, describeOnes, describeOutcome, reviewedSeats } from './verdict.js';

/** A review fits this many rows, which leaves one for the shell's prompt in a window of 24. */
const screenRows = 23;
const smallChartRows = 7;
const narrowestChart = 30;

function describeMistake(
  result: Review,
  mistake: GradedChoice,
  number: number,
  odds: Solution,
): Styled[] {
  const explained = explainMistake(result, mistake, odds);
  return [
    sentence`${inColour(`${number}`, palette.bad)}  ${explained.whatHappened}`,
    `   ${describeCost(explained)}`,
    sentence`   ${faint(explained.reason)}`,
  ];
}

/** Draws the chance of the first reviewed seat, with the numbers of the `listedMistakes` on it. */
function drawChances(
  result: Review,
  listedMistakes: readonly GradedChoice[],
  columns: number,
  rows: number,
): Styled[] {
  const course = courseToChart(result, listedMistakes);
  const { names, chances } = course;
  const quarters = [0, 1, 2, 3, 4].map((n) =>
    percent(chances[Math.round((n * (chances.length - 1)) / 4)] ?? 0, 0),
  );
  const assumption = 'with perfect play by both sides';
  if (appearance.plain || columns < narrowestChart)
    return [
      `${names[0]}'s chance of winning, quarter by quarter, was ${listed(quarters, 'and')}. All these chances are ${assumption}.`,
    ];
  // The rail and the line under it take three rows.
  const chartRows = [10, 8, 6, 4].find((chartRows) => chartRows + 3 <= rows) ?? 2;
  return [
    ...printableLines(courseChart(course, chartRows), columns),
    faint(`The chances are ${assumption}.`),
  ];
}

export function reviewInWords(result: Review, odds: Solution, columns: number): Styled[] {
  const { snapshot } = result;
  const { settings, seed } = snapshot.setup;
  const caption = [
    `${describeSettings(settings)}: ${plainText(withCommas(perSeat(playersWithTitles(snapshot), snapshot.state.scores)))}.`,
    `Seed: ${seed}`,
  ].map(faint);
  const outcome = describeOutcome(result);
  const opening = [
    bold(outcome.words),
    describeOnes(snapshot) + (outcome.isLuck ? '' : ` ${describeLuck(result)}`),
  ];
  const seats = reviewedSeats(snapshot);

  /** Gives the lines with at most this many mistakes for each seat. */
  function withMistakes(most: number) {
    const shown = seats.flatMap((seat) => mistakesToShow(result, seat).slice(0, most));
    const plays = seats.flatMap((seat) => [
      describePlay(result, seat),
      ...shown.flatMap((each, index) =>
        each.seat === seat ? describeMistake(result, each, index + 1, odds) : [],
      ),
    ]);
    const lines = [...opening, '', ...plays];
    return {
      shown,
      lines,
      spareRows: screenRows - wrapAll([...lines, ...caption], columns).length,
    };
  }
  // Fewer mistakes are listed if that makes room for the chart, but each seat's worst always is.
  const { shown, lines, spareRows } =
    [3, 2].map(withMistakes).find(({ spareRows }) => spareRows >= smallChartRows) ??
    withMistakes(1);
  return [...lines, ...drawChances(result, shown, columns, spareRows), ...caption];
}

export function* reviewReport(snapshot: Snapshot<Pig>): Work<Report> {
  const odds = yield* cachedSolution(snapshot.state);
  const result = reviewGame(snapshot, odds);
  const choices = result.choices.map(({ seat, position, move, best, roll, stand, cost }) => ({
    seat: seat + 1,
    score: position.score,
    against: position.opponentScore,
    turn: position.turnTotal,
    move,
    best,
    roll,
    stand,
    cost,
  }));
  return {
    json: { choices, cost: result.cost, luck: result.luck },
    lines: (columns) => reviewInWords(result, odds, columns),
  };
}
