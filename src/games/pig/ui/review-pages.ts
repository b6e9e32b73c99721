// The review of one game as pages. Each has the course of the game, and explains one mistake.
import type { Work } from '../../../common/index.js';
import type { Snapshot } from '../../../engine/index.js';
import {
  type Block,
  bold,
  chanceBars,
  courseChart,
  faint,
  gap,
  type Page,
  type PagesWithText,
  paragraphs,
  spacedOut,
  withAndWithoutGaps,
  wrapAll,
} from '../../../render/index.js';
import { reviewGame } from '../coach/review.js';
import { cachedSolution } from '../coach/solver.js';
import type { Pig } from '../rules.js';
import {
  againstPerfectPlay,
  courseToChart,
  describeCost,
  describePlay,
  explainMistake,
  mistakesToShow,
} from './mistakes.js';
import { reviewInWords } from './review-report.js';
import { describeOnes, describeOutcome, reviewedSeats } from './verdict.js';

/** A mark on the chart has room for one digit. */
const mostMistakesShown = 9;
const chartHeights = [24, 20, 16, 14, 12, 10, 8, 6, 4];
const narrowestChart = 40;

/**
 * Gives the layouts from the tallest chart down to none. The `summary` is dropped before the chart
 * gets very low.
 */
function layoutsOf(
  chartOf: (rows: number) => Block,
  words: Block[],
  summary: Block,
  columns: number,
): Block[][] {
  if (columns < narrowestChart) return [];
  const charts = chartHeights.map(chartOf);
  return [
    ...charts.slice(0, -2).map((chart) => spacedOut([chart, ...words, summary])),
    ...charts.slice(0, -1).map((chart) => [chart, gap(), ...words, summary]),
    ...charts.map((chart) => [chart, ...words]),
    ...withAndWithoutGaps(...words, summary),
  ];
}

export function* reviewPages(snapshot: Snapshot<Pig>): Work<PagesWithText> {
  const odds = yield* cachedSolution(snapshot.state);
  const result = reviewGame(snapshot, odds);
  const seats = reviewedSeats(snapshot);
  const mistakes = seats
    .flatMap((seat) => mistakesToShow(result, seat))
    .sort((a, b) => b.cost - a.cost)
    .slice(0, mostMistakesShown);
  const course = courseToChart(result, mistakes);
  const title = describeOutcome(result).words;
  const summary = [
    ...seats.map((seat) => describePlay(result, seat)),
    faint(describeOnes(snapshot)),
  ];

  const explained = mistakes.map((mistake) => explainMistake(result, mistake, odds));
  const wordsOf = explained.map(({ grade, whatHappened, reason }, index) => [
    bold(`${index + 1} of ${mistakes.length}, a ${grade}: ${whatHappened}`),
    reason,
  ]);
  const mistakePages = explained.map((mistake, index): Page => ({
    title,
    layouts({ columns }) {
      // Every page keeps the rows of the longest words, so that the chart holds still.
      const rows = Math.max(...wordsOf.map((words) => wrapAll(words, columns).length));
      const words = [
        paragraphs(wordsOf[index]!, columns, rows),
        chanceBars(mistake.chances, { remark: againstPerfectPlay }),
      ];
      return layoutsOf(
        (rows) => courseChart(course, rows, index),
        words,
        paragraphs(summary, columns),
        columns,
      );
    },
    lines: () => [...wordsOf[index]!, describeCost(mistake), ...summary],
  }));
  const faultlessPage: Page = {
    title,
    layouts: ({ columns }) =>
      layoutsOf(
        (rows) => courseChart(course, rows),
        [paragraphs(summary, columns)],
        gap(0),
        columns,
      ),
    lines: () => summary,
  };
  return {
    pages: mistakes.length > 0 ? mistakePages : [faultlessPage],
    turnLabel: 'Other mistakes',
    text: (columns) => reviewInWords(result, odds, columns),
  };
}
