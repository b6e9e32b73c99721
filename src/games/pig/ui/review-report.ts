import {
  counted,
  gameOverLine,
  isOver,
  listed,
  nameAt,
  percent,
  type Report,
  type Seat,
  type Snapshot,
  type Work,
} from '../../../engine/index.js';
import { chanceChart, ink, look } from '../../../render/index.js';
import { type Choice, gradeOf, grades, type Review, review } from '../coach/review.js';
import { solved } from '../coach/solver.js';
import type { Pig } from '../rules.js';
import { advice, reason } from './advice.js';
import { assumption, contrast } from './hint.js';
import { view } from './view.js';

const seats = [0, 1];
const choicesShown = 3;
const plurals = {
  best: 'best',
  inaccuracy: 'inaccuracies',
  mistake: 'mistakes',
  blunder: 'blunders',
};

const size = (chance: number) => percent(Math.abs(chance)).replace('%', '');
const change = (chance: number) =>
  (chance === 0 ? '' : chance > 0 ? '+' : '-') + (100 * Math.abs(chance)).toFixed(1);

function describeChoice(choice: Choice): string[] {
  const { position, move, roll, stand, cost } = choice;
  const [rolling, standing] = contrast(roll, stand);
  const grade = gradeOf(cost).replace(/^./, (first) => first.toUpperCase());
  const did = move === 'roll' ? 'rolled' : 'stood';
  const worth =
    move === 'roll'
      ? `Standing wins ${standing}, rolling ${rolling}`
      : `Rolling wins ${rolling}, standing ${standing}`;
  return [
    `  ${ink.bad(grade)}: ${did} with ${position.turnTotal} in hand, at ${position.score} against ${position.opponentScore}.`,
    `    ${worth}: it cost ${size(cost)} percentage points.`,
    `    ${reason(choice)}`,
  ];
}

function describePlayer({ snapshot, choices }: Review, seat: Seat): string[] {
  const own = choices.filter((choice) => choice.seat === seat);
  const tally = grades.flatMap((grade) => {
    const count = own.filter(({ cost }) => gradeOf(cost) === grade).length;
    return count > 0 ? `${count} ${count === 1 ? grade : plurals[grade]}` : [];
  });
  const { name, strategy } = snapshot.players[seat]!;
  const costliest = own.filter(({ cost }) => cost > 0).sort((a, b) => b.cost - a.cost);
  return [
    `${ink.strong(name)} made ${counted(own.length, 'choice')}${tally.length > 0 ? `: ${listed(tally, 'and')}` : ''}.`,
    ...costliest.slice(0, strategy === null ? choicesShown : 1).flatMap(describeChoice),
    '',
  ];
}

function describeCourse({ snapshot, chances }: Review, columns: number): string[] {
  const whose = `${nameAt(snapshot, 0)}'s chance of winning`;
  if (!look.plain)
    return [ink.strong(`${whose}, move by move`), ...chanceChart(chances, columns), ''];
  const quarters = [0, 1, 2, 3, 4].map((n) =>
    percent(chances[Math.round((n * (chances.length - 1)) / 4)] ?? 0),
  );
  return [`${whose}, quarter by quarter, was ${listed(quarters, 'and')}.`];
}

function describeBooks({ snapshot, chances, luck, cost }: Review): string[] {
  const [first, second] = seats.map((seat) => nameAt(snapshot, seat));
  const choices = cost[1] - cost[0];
  const share = Math.abs(luck) / (Math.abs(luck) + Math.abs(choices));
  return [
    `${first} began with a ${percent(chances[0] ?? 0)} chance. In percentage points, luck gave ${change(luck)}, ` +
      `${first}'s choices ${change(-cost[0])} and ${second}'s choices ${change(cost[1])}, ` +
      `which makes ${percent(chances.at(-1) ?? 0)}.`,
    ...(share >= 0
      ? [`So the swing was ${percent(share, 0)} luck and ${percent(1 - share, 0)} choices.`]
      : []),
    '',
  ];
}

/** Advice is for a person where one played, and for whoever gave more away. */
function pupil({ snapshot, cost }: Review): Seat {
  const people = seats.filter((seat) => snapshot.players[seat]?.strategy === null);
  return people.length === 1 ? people[0]! : cost[1] > cost[0] ? 1 : 0;
}

function describe(result: Review, columns: number): string[] {
  const { snapshot, choices } = result;
  const { settings, seed } = snapshot.setup;
  const seat = pupil(result);
  return [
    ink.strong(`Review of ${view.heading(settings)}. Seed: ${seed}`),
    isOver(snapshot) ? gameOverLine(snapshot) : 'This game is unfinished.',
    `Chances are worked out ${assumption}.`,
    '',
    ...describeCourse(result, columns),
    ...describeBooks(result),
    // The pupil comes last, to stay on screen beside the advice.
    ...(seat === 0 ? seats.toReversed() : seats).flatMap((seat) => describePlayer(result, seat)),
    `${ink.strong(`Advice for ${nameAt(snapshot, seat)}:`)} ${advice(choices.filter((choice) => choice.seat === seat))}`,
  ];
}

export function* reviewReport(snapshot: Snapshot<Pig>): Work<Report> {
  const result = review(snapshot, yield* solved(snapshot.state.goal));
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
    lines: (columns) => describe(result, columns),
  };
}
