// The review of one game, on one screen.
import {
  counted,
  gameOverLine,
  isOver,
  listed,
  percent,
  type Report,
  type Seat,
  type Snapshot,
  type Work,
} from '../../../engine/index.js';
import { chanceChart, ink, appearance, who, wrapAll } from '../../../render/index.js';
import { type Choice, gradeOf, type Review, review } from '../coach/review.js';
import { type Solution, solved } from '../coach/solver.js';
import type { Pig } from '../rules.js';
import { heading } from '../settings.js';
import { advice, errorsAmong } from './advice.js';
import { contrast } from './hint.js';
import { reason } from './reasons.js';

const seats = [0, 1];
const choicesShown = 3;
/** With a shell's prompt, or that of a pager, a window of 24. */
const screenRows = 23;

export const inPoints = (chance: number): string => percent(Math.abs(chance)).replace('%', '');
export const capital = (word: string): string => word[0]!.toUpperCase() + word.slice(1);

function describeChoice({ position, move, roll, stand, cost }: Choice): string {
  const [rolling, standing] = contrast(roll, stand);
  const did = `${move === 'roll' ? 'rolled' : 'stood'} on ${position.turnTotal} at ${position.score} against ${position.opponentScore}`;
  return `  ${ink.bad(capital(gradeOf(cost)))}: ${did}. Roll wins ${rolling}, Stand ${standing}.`;
}

function verdictOn({ snapshot, choices, cost }: Review, seat: Seat): string {
  const own = choices.filter((choice) => choice.seat === seat);
  const best = own.length - errorsAmong(own).length;
  return `${who(snapshot, seat)} gave away ${inPoints(cost[seat]!)} percentage points, with ${best} of ${counted(own.length, 'choice')} right.`;
}

function describePlayer(result: Review, seat: Seat, odds: Solution, reasons: number): string[] {
  const own = result.choices.filter((choice) => choice.seat === seat);
  const told = new Set<string>();
  const errors = errorsAmong(own)
    .slice(0, choicesShown)
    .flatMap((choice) => {
      const why = reason(choice.position, odds);
      // The same reason with other numbers would teach nothing new.
      const kind = why.replace(/[\d.]+|, so .*/g, '');
      if (told.has(kind) || told.size >= reasons) return [describeChoice(choice)];
      told.add(kind);
      return [describeChoice(choice), `    ${ink.faint(why)}`];
    });
  return [ink.strong(verdictOn(result, seat)), ...errors, `  Advice: ${advice(own, odds)}`];
}

function describeCourse({ snapshot, chances }: Review, columns: number, rows: number): string[] {
  const whose = `${who(snapshot, 0)}'s chance of winning`;
  const quarters = [0, 1, 2, 3, 4].map((n) =>
    percent(chances[Math.round((n * (chances.length - 1)) / 4)] ?? 0),
  );
  if (appearance.plain) return [`${whose}, quarter by quarter, was ${listed(quarters, 'and')}.`];
  const steps = [4, 2].find((steps) => 2 * steps + 3 <= rows);
  return steps
    ? ['', ink.strong(`${whose}, move by move`), ...chanceChart(chances, columns, steps)]
    : [];
}

function describe(result: Review, odds: Solution, columns: number): string[] {
  const { snapshot, luck } = result;
  const { settings, seed } = snapshot.setup;
  const people = seats.filter((seat) => snapshot.players[seat]!.strategy === null);
  const pupils = people.length > 0 ? people : seats;
  const words = (reasons: number) => [
    `${ink.strong(`Review of ${heading(settings)}.`)} Seed: ${seed}`,
    `${isOver(snapshot) ? gameOverLine(snapshot) : 'This game is unfinished.'}`,
    ...pupils.flatMap((seat) => ['', ...describePlayer(result, seat, odds, reasons)]),
    '',
    ...seats.flatMap((seat) => (pupils.includes(seat) ? [] : verdictOn(result, seat))),
    `Luck gave ${who(snapshot, luck < 0 ? 1 : 0)} ${inPoints(luck)} percentage points. All chances assume perfect play.`,
  ];
  const rowsOf = (lines: string[]) => wrapAll(lines, columns).length;
  const lines = [3, 1].map(words).find((lines) => rowsOf(lines) <= screenRows) ?? words(0);
  return [...lines, ...describeCourse(result, columns, screenRows - rowsOf(lines))];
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
