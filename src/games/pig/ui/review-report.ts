// The review of one game, on one screen.
import { counted, formatChances, listed, percent, type Work } from '../../../common/index.js';
import { playersWithTitles, type Seat, type Snapshot } from '../../../engine/index.js';
import {
  appearance,
  bold,
  chanceChart,
  faint,
  inColour,
  palette,
  type Report,
  type Styled,
  wrapAll,
} from '../../../render/index.js';
import { perSeat, plainText, sentence, withCommas } from '../../../view/index.js';
import {
  chanceFor,
  choicesOf,
  type GradedChoice,
  gradeOf,
  mistakesAmong,
  type Review,
  reviewGame,
} from '../coach/review.js';
import { cachedSolution, type Solution } from '../coach/solver.js';
import { hintsUsedBy } from '../rated.js';
import type { Pig } from '../rules.js';
import { describeSettings } from '../settings.js';
import { advice } from './advice.js';
import { capitalize, fullReason } from './reasons.js';
import {
  describeChoice,
  describeLuck,
  describeOnes,
  describeOutcome,
  reviewedSeats,
  shortNameOf,
} from './verdict.js';

/** A review fits this many rows, which leaves one for the shell's prompt in a window of 24. */
const screenRows = 23;
const smallChartRows = 7;

function describeMistake(
  { snapshot }: Review,
  mistake: GradedChoice,
  number: number,
  odds: Solution,
): Styled[] {
  const { seat, position, move, best, cost } = mistake;
  const [better, worse] = formatChances(mistake[best], mistake[move], 0);
  const opponent = shortNameOf(snapshot, 1 - seat);
  return [
    sentence`${inColour(`${number}`, palette.bad)}  You had ${position.score} and ${opponent} ${position.opponentScore}, and you ${describeChoice(mistake)}.`,
    `   A ${gradeOf(cost)}: ${capitalize(best)} wins ${better} of the time, and ${capitalize(move)} only ${worse}.`,
    sentence`   ${faint(fullReason(position, odds, opponent))}`,
  ];
}

/** Mistakes come worst first, so this keeps the worst of each kind. */
function firstOfEach(
  mistakes: readonly GradedChoice[],
  kindOf: (mistake: GradedChoice) => string,
): GradedChoice[] {
  const kinds = mistakes.map(kindOf);
  return mistakes.filter((mistake, index) => kinds.indexOf(kindOf(mistake)) === index);
}

/**
 * Keeps one mistake from each turn and each position, because the others are mostly the same
 * mistake again.
 */
function withoutRepeats(mistakes: readonly GradedChoice[]): GradedChoice[] {
  const onePerTurn = firstOfEach(mistakes, ({ turnsBefore }) => `${turnsBefore}`);
  return firstOfEach(onePerTurn, ({ position }) =>
    [position.score, position.opponentScore, position.turnTotal].join(),
  );
}

function describePlay(result: Review, seat: Seat, odds: Solution): Styled {
  const name = [{ text: shortNameOf(result.snapshot, seat), seat }];
  const choices = choicesOf(result, seat);
  if (choices.length === 0) return sentence`${name} had no choice to make.`;
  const mistakes = mistakesAmong(choices);
  const hints = hintsUsedBy(result.snapshot, seat);
  const help = hints > 0 ? `, with ${counted(hints, 'hint')}` : '';
  const right = sentence`${name} got ${choices.length - mistakes.length} of ${counted(choices.length, 'choice')} right${help}`;
  return mistakes.length > 0
    ? sentence`${right}, and ${advice(mistakes, odds).habit}`
    : sentence`${right}.`;
}

/** The chart is of the first pupil's chance, and has the numbers of the `listedMistakes` on it. */
function drawChances(
  result: Review,
  listedMistakes: readonly GradedChoice[],
  columns: number,
  rows: number,
): Styled[] {
  const seat = reviewedSeats(result.snapshot)[0]!;
  const chances = result.chances.map((chance) => chanceFor(seat, chance));
  const whose = `${shortNameOf(result.snapshot, seat)}'s chance of winning`;
  const quarters = [0, 1, 2, 3, 4].map((n) =>
    percent(chances[Math.round((n * (chances.length - 1)) / 4)] ?? 0, 0),
  );
  const assumption = 'with perfect play by both sides';
  if (appearance.plain)
    return [
      `${whose}, quarter by quarter, was ${listed(quarters, 'and')}. All these chances are ${assumption}.`,
    ];
  const chartRows = [9, 7, 5].find((chartRows) => chartRows + 2 <= rows) ?? 3;
  const marks = listedMistakes.map(({ step }) => step);
  return ['', bold(`${whose}, ${assumption}`), ...chanceChart(chances, marks, columns, chartRows)];
}

function describe(result: Review, odds: Solution, columns: number): Styled[] {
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

  /** With at most this many mistakes for each pupil. */
  function page(most: number) {
    const shown = seats.flatMap((seat) =>
      withoutRepeats(mistakesAmong(choicesOf(result, seat))).slice(0, most),
    );
    const plays = seats.flatMap((seat) => [
      describePlay(result, seat, odds),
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
  // Mistakes give way to the chart, on which they are marked, all but each pupil's worst.
  const { shown, lines, spareRows } =
    [3, 2].map(page).find(({ spareRows }) => spareRows >= smallChartRows) ?? page(1);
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
    lines: (columns) => describe(result, odds, columns),
  };
}
