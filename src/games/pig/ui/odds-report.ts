import { listed, part, range, type Report, type Work } from '../../../engine/index.js';
import { flow, glyph, ink, look } from '../../../render/index.js';
import { nextStand, type Solution, solved } from '../coach/solver.js';
import type { Position } from '../rules.js';
import { assumption, describeOdds } from './hint.js';

/** Every cell shows its number, so the colours only help the eye. */
const bands = [
  { below: 18, paint: ink.good, meaning: 'under 18: play safe' },
  { below: 25, paint: ink.none, meaning: '18 to 24: the usual' },
  { below: Infinity, paint: ink.bad, meaning: '25 or more: take risks' },
] as const;

const standAt = (odds: Solution, goal: number, score: number, opponentScore: number) =>
  nextStand(odds, { score, opponentScore, turnTotal: 0, goal });

function* standTable(odds: Solution, goal: number): Work<number[][]> {
  const rows: number[][] = [];
  for (let own = 0; own < goal; own++) {
    rows.push(range(goal).map((against) => standAt(odds, goal, own, against)));
    yield own / goal;
  }
  return rows;
}

/** At most `most` scores from 0 up, a round number apart. */
function scale(goal: number, most: number): number[] {
  const step = [1, 2, 5, 10, 20, 25, 50, 100, 200, 250].find((step) => goal / step <= most) ?? 500;
  return range(Math.ceil(goal / step)).map((index) => index * step);
}

function heatMap(odds: Solution, goal: number, columns: number): string[] {
  const shades = [glyph('empty'), glyph('half'), glyph('full')];
  const digits = String(goal - 1).length;
  const cellWidth = digits + 4;
  const across = scale(goal, Math.min(10, Math.floor((columns - digits - 2) / cellWidth)));
  const cell = (own: number, against: number) => {
    const stand = standAt(odds, goal, own, against);
    if (own + stand >= goal) return ink.atRisk('win'.padStart(cellWidth));
    const band = bands.findIndex(({ below }) => stand < below);
    return bands[band]!.paint(`${shades[band]!.repeat(2)}${stand}`.padStart(cellWidth));
  };
  return [
    `Down: your points. Across: your opponent's.`,
    '',
    ink.strong(
      ' '.repeat(digits + 2) + across.map((score) => String(score).padStart(cellWidth)).join(''),
    ),
    ...scale(goal, 10).map(
      (own) =>
        `${ink.strong(String(own).padStart(digits))} ${glyph('axis')}${across.map((against) => cell(own, against)).join('')}`,
    ),
    '',
    ...flow(
      [
        ...bands.map(({ paint, meaning }, band) => `${paint(shades[band]!.repeat(2))} ${meaning}`),
        `${ink.atRisk('win')}: roll until you win`,
      ],
      columns,
    ),
  ];
}

const sentences = (odds: Solution, goal: number): string[] =>
  scale(goal, 10).map((own) => {
    const stands = scale(goal, 5).map(
      (against) => `${standAt(odds, goal, own, against)} against ${against}`,
    );
    return `With ${own} banked, stand at ${listed(stands, 'and')}.`;
  });

/** The JSON has every pair of scores, which takes far longer than the few that are drawn. */
export function* chartReport(goal: number, asJson: boolean): Work<Report> {
  const odds = yield* part(solved(goal), 0, asJson ? 2 : 1);
  return {
    json: asJson && { goal, standAt: yield* part(standTable(odds, goal), 1, 2) },
    lines: (columns) => [
      ink.strong(`Pig to ${goal}: the points in hand at which to stand,`),
      `${assumption}.`,
      ...(look.plain ? sentences(odds, goal) : heatMap(odds, goal, columns)),
    ],
  };
}

export function* positionReport(position: Position): Work<Report> {
  const { score, opponentScore, turnTotal, goal } = position;
  const odds = (yield* solved(goal))(position);
  return {
    json: odds,
    lines: () => [
      ink.strong(`Pig to ${goal}: ${score} against ${opponentScore}, with ${turnTotal} in hand.`),
      ...describeOdds(odds, 'The player to move').split(/(?<=\.) |(?<=,) /),
    ],
  };
}
