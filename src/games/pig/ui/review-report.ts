// The review of one game, on one screen.
import {
  gameOverLine,
  isOver,
  listed,
  percent,
  type Report,
  type Seat,
  type Snapshot,
  who,
  type Work,
} from '../../../engine/index.js';
import { chanceChart, coloured, ink, appearance, wrapAll } from '../../../render/index.js';
import {
  type Choice,
  choicesOf,
  gradeOf,
  mistakesAmong,
  type Review,
  review,
} from '../coach/review.js';
import { type Solution, solved } from '../coach/solver.js';
import { type Pig, standingWins } from '../rules.js';
import { heading } from '../settings.js';
import { advice } from './advice.js';
import { contrast } from './hint.js';
import { reason, target, why } from './reasons.js';
import { pupilsOf, verdictOn } from './verdict.js';

/** With a shell's prompt, or that of a pager, a window of 24. */
const screenRows = 23;
const smallChartRows = 7;

export const capital = (word: string): string => word[0]!.toUpperCase() + word.slice(1);

function describeMistake(mistake: Choice, explanation: string): string[] {
  const { position, move, best, cost } = mistake;
  const [better, worse] = contrast(mistake[best], mistake[move]);
  const did = move === 'roll' ? 'rolled' : 'stood';
  return [
    `  You had ${position.score} and your opponent ${position.opponentScore}. With ${position.turnTotal} in hand you ${did}.`,
    `    ${ink.bad(`A ${gradeOf(cost)}`)}: ${capital(best)} wins ${better} of the time, and ${capital(move)} only ${worse}.`,
    `    ${ink.faint(explanation)}`,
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

function describeMistakes(result: Review, seat: Seat, odds: Solution, most: number): string[] {
  const mistakes = mistakesAmong(choicesOf(result, seat));
  if (mistakes.length === 0) return [];
  const shown = withoutRepeats(mistakes).slice(0, most);
  const causes = shown.map(({ position }) => (standingWins(position) ? '' : why(position, odds)));
  const described = shown.flatMap((mistake, at) => {
    const isTold = causes[at] && causes.indexOf(causes[at]) < at;
    const explanation = isTold
      ? `At these scores, ${target(mistake.position, odds)}.`
      : reason(mistake.position, odds);
    return describeMistake(mistake, explanation);
  });
  const heading = `${coloured(who(result.snapshot, seat))} ${advice(mistakes, odds).habit}`;
  return ['', heading, ...described];
}

function describeCourse({ snapshot, chances }: Review, columns: number, rows: number): string[] {
  const whose = `${coloured(who(snapshot, 0))}'s chance of winning`;
  const quarters = [0, 1, 2, 3, 4].map((n) =>
    percent(chances[Math.round((n * (chances.length - 1)) / 4)] ?? 0),
  );
  if (appearance.plain) return [`${whose}, quarter by quarter, was ${listed(quarters, 'and')}.`];
  const chartRows = [9, 7, 5].find((chartRows) => chartRows + 2 <= rows);
  return chartRows
    ? ['', ink.strong(`${whose}, move by move`), ...chanceChart(chances, columns, chartRows)]
    : [];
}

function describe(result: Review, odds: Solution, columns: number): string[] {
  const { snapshot } = result;
  const { settings, seed } = snapshot.setup;
  const caption = [
    '',
    `${heading(settings)}. ${isOver(snapshot) ? gameOverLine(snapshot) : 'This game is unfinished.'}`,
    `Seed: ${seed}`,
  ].map(ink.faint);
  const verdict = ink.strong(verdictOn(result, odds));
  const words = (most: number) => [
    verdict,
    ...pupilsOf(snapshot).flatMap((seat) => describeMistakes(result, seat, odds, most)),
  ];
  const spareRows = (lines: string[]) =>
    screenRows - wrapAll([...lines, ...caption], columns).length;
  // A third mistake gives way to the chart, and the chart to a second mistake.
  let lines = words(3);
  if (spareRows(lines) < smallChartRows) lines = words(2);
  if (spareRows(lines) < 0) lines = words(1);
  return [...lines, ...describeCourse(result, columns, spareRows(lines)), ...caption];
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
