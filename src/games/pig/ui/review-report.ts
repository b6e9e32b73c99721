// The review of one game, on one screen.
import { contrast, counted, listed, percent, type Work } from '../../../common/index.js';
import { knownAs, type Seat, type Snapshot } from '../../../engine/index.js';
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
  type Choice,
  choicesOf,
  gradeOf,
  mistakesAmong,
  type Review,
  review,
  turnedFor,
} from '../coach/review.js';
import { type Solution, solved } from '../coach/solver.js';
import { hintsUsedBy } from '../rated.js';
import type { Pig } from '../rules.js';
import { heading } from '../settings.js';
import { advice } from './advice.js';
import { capital, reason } from './reasons.js';
import {
  deedOf,
  describeLuck,
  describeOnes,
  describeOutcome,
  nameIn,
  pupilsOf,
} from './verdict.js';

/** With a shell's prompt, or that of a pager, a window of 24. */
const screenRows = 23;
const smallChartRows = 7;

function describeMistake(
  { snapshot }: Review,
  mistake: Choice,
  number: number,
  odds: Solution,
): Styled[] {
  const { seat, position, move, best, cost } = mistake;
  const [better, worse] = contrast(mistake[best], mistake[move], 0);
  const rival = nameIn(snapshot, 1 - seat);
  return [
    sentence`${inColour(`${number}`, palette.bad)}  You had ${position.score} and ${rival} ${position.opponentScore}, and you ${deedOf(mistake)}.`,
    `   A ${gradeOf(cost)}: ${capital(best)} wins ${better} of the time, and ${capital(move)} only ${worse}.`,
    sentence`   ${faint(reason(position, odds, rival))}`,
  ];
}

/** Mistakes come worst first, so this keeps the worst of each kind. */
function firstOfEach(mistakes: readonly Choice[], kindOf: (mistake: Choice) => string): Choice[] {
  const kinds = mistakes.map(kindOf);
  return mistakes.filter((mistake, at) => kinds.indexOf(kindOf(mistake)) === at);
}

/** A turn's other mistakes are mostly the same one again, and so is one in the same position. */
function withoutRepeats(mistakes: readonly Choice[]): Choice[] {
  const onePerTurn = firstOfEach(mistakes, ({ turnsBefore }) => `${turnsBefore}`);
  return firstOfEach(onePerTurn, ({ position }) =>
    [position.score, position.opponentScore, position.turnTotal].join(),
  );
}

function describePlay(result: Review, seat: Seat, odds: Solution): Styled {
  const name = [{ text: nameIn(result.snapshot, seat), seat }];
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
function describeCourse(
  result: Review,
  listedMistakes: readonly Choice[],
  columns: number,
  rows: number,
): Styled[] {
  const seat = pupilsOf(result.snapshot)[0]!;
  const chances = result.chances.map((chance) => turnedFor(seat, chance));
  const whose = `${nameIn(result.snapshot, seat)}'s chance of winning`;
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
    `${heading(settings)}: ${plainText(withCommas(perSeat(knownAs(snapshot), snapshot.state.scores)))}.`,
    `Seed: ${seed}`,
  ].map(faint);
  const outcome = describeOutcome(result);
  const opening = [
    bold(outcome.words),
    describeOnes(snapshot) + (outcome.isLuck ? '' : ` ${describeLuck(result)}`),
  ];
  const pupils = pupilsOf(snapshot);

  /** With at most this many mistakes for each pupil. */
  function page(most: number) {
    const shown = pupils.flatMap((seat) =>
      withoutRepeats(mistakesAmong(choicesOf(result, seat))).slice(0, most),
    );
    const plays = pupils.flatMap((seat) => [
      describePlay(result, seat, odds),
      ...shown.flatMap((each, at) =>
        each.seat === seat ? describeMistake(result, each, at + 1, odds) : [],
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
  return [...lines, ...describeCourse(result, shown, columns, spareRows), ...caption];
}

export function* reviewReport(snapshot: Snapshot<Pig>): Work<Report> {
  const odds = yield* solved(snapshot.state);
  const result = review(snapshot, odds);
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
