import { asPartOf, formatChances, percent, range, type Work } from '../../../common/index.js';
import {
  appearance,
  bold,
  fillLines,
  glyph,
  inColour,
  palette,
  type Report,
  type Styled,
} from '../../../render/index.js';
import { joined, sentence } from '../../../view/index.js';
import { cachedSolution, nextStand, type Odds, type Solution } from '../coach/solver.js';
import { averageRoll, throwsOf } from '../coach/throws.js';
import { type PigSettings, type PositionPoints, standingWins, type Variant } from '../rules.js';
import { describeSettings } from '../settings.js';

const assumption = 'with perfect play from then on by both sides';

function describeOdds({ roll, stand, best }: Odds, wins: boolean): string {
  const who = 'The player to move';
  if (wins) return `Best move: Stand. That wins the game at once.`;
  if (stand === null) return `Roll is the only move. ${who} wins ${percent(roll)}, ${assumption}.`;
  const [rolling, standing] = formatChances(roll, stand, 1);
  const move = best === 'roll' ? 'Roll' : 'Stand';
  return `Best move: ${move}. ${who} wins ${rolling} after Roll and ${standing} after Stand, ${assumption}.`;
}

/**
 * Gives the chart's three bands. The middle one lies around the hand at which a roll gains as much
 * as it loses.
 */
function bandsOf(variant: Variant) {
  const { gain, lose } = averageRoll(throwsOf(variant));
  const even = Math.round(gain / lose);
  return [
    { below: even - 2, colour: palette.good, meaning: `under ${even - 2}: play safe` },
    { below: even + 5, colour: undefined, meaning: `${even - 2} to ${even + 4}: the usual` },
    { below: Infinity, colour: palette.bad, meaning: `${even + 5} or more: take risks` },
  ];
}

const standAt = (odds: Solution, score: number, opponentScore: number) =>
  nextStand(odds, { score, opponentScore, turnTotal: 0 });

function* standTable(odds: Solution, goal: number): Work<number[][]> {
  const rows: number[][] = [];
  for (let own = 0; own < goal; own++) {
    rows.push(range(goal).map((against) => standAt(odds, own, against)));
    yield own / goal;
  }
  return rows;
}

/** Gives at most `most` scores from 0 up, a round number apart. */
function roundScores(goal: number, most: number): number[] {
  const spacing =
    [1, 2, 5, 10, 20, 25, 50, 100, 200, 250].find((spacing) => goal / spacing <= most) ?? 500;
  return range(Math.ceil(goal / spacing)).map((index) => index * spacing);
}

function heatMap(odds: Solution, { goal, variant }: PigSettings, columns: number): Styled[] {
  const bands = bandsOf(variant);
  const shades = [glyph('empty'), glyph('half'), glyph('full')];
  const digits = String(goal - 1).length;
  const cellWidth = digits + 4;
  const across = roundScores(goal, Math.min(10, Math.floor((columns - digits - 2) / cellWidth)));
  const cell = (own: number, against: number) => {
    const stand = standAt(odds, own, against);
    if (own + stand >= goal) return inColour('win'.padStart(cellWidth), palette.special);
    const band = bands.findIndex(({ below }) => stand < below);
    return inColour(`${shades[band]!.repeat(2)}${stand}`.padStart(cellWidth), bands[band]!.colour);
  };
  return [
    `Down: your points. Across: your opponent's.`,
    '',
    bold(
      ' '.repeat(digits + 2) + across.map((score) => String(score).padStart(cellWidth)).join(''),
    ),
    ...roundScores(goal, 10).map(
      (own) =>
        sentence`${bold(String(own).padStart(digits))} ${glyph('axis')}${joined(
          across.map((against) => cell(own, against)),
          '',
        )}`,
    ),
    '',
    ...fillLines(
      [
        ...bands.map(
          ({ colour, meaning }, band) =>
            sentence`${inColour(shades[band]!.repeat(2), colour)} ${meaning}`,
        ),
        sentence`${inColour('win', palette.special)}: roll until you win`,
      ],
      columns,
    ),
  ];
}

const chartInSentences = (odds: Solution, goal: number): string[] =>
  roundScores(goal, 10).map((own) => {
    const stands = roundScores(goal, 5).map((against) => {
      const stand = standAt(odds, own, against);
      return `Against ${against}, ${own + stand >= goal ? 'roll until you win' : `stand on ${stand}`}.`;
    });
    return `You have ${own} banked. ${stands.join(' ')}`;
  });

/**
 * The chart gives only the lowest hand to stand on. This describes the widest range of higher hands
 * where Roll is best again.
 */
function describeExceptions(odds: Solution, goal: number): string[] {
  const exceptions = roundScores(goal, 10).flatMap((score) =>
    roundScores(goal, 10).flatMap((opponentScore) => {
      const lowest = standAt(odds, score, opponentScore);
      const from = range(goal - score).find(
        (turnTotal) =>
          turnTotal > lowest && odds({ score, opponentScore, turnTotal }).best === 'roll',
      );
      return from === undefined
        ? []
        : {
            score,
            opponentScore,
            lowest,
            from,
            to: nextStand(odds, { score, opponentScore, turnTotal: from }) - 1,
          };
    }),
  );
  const [widest] = exceptions.sort((a, b) => b.to - b.from - (a.to - a.from));
  const meaning = 'Each number is the lowest hand to stand on.';
  if (!widest) return [meaning];
  const { score, opponentScore, lowest, from, to } = widest;
  return [
    `${meaning} Above it, Roll can be best again.`,
    `With ${score} banked and your opponent on ${opponentScore}, stand on ${lowest}, but roll ${from === to ? `on ${from}` : `from ${from} to ${to}`}.`,
  ];
}

/**
 * `isWhole` asks for every pair of scores, as JSON and CSV need. That takes far longer than the few
 * that are drawn.
 */
export function* chartReport(settings: PigSettings, isWhole: boolean): Work<Report> {
  const { goal } = settings;
  const odds = yield* asPartOf(cachedSolution(settings), 0, isWhole ? 2 : 1);
  const whole = isWhole ? yield* asPartOf(standTable(odds, goal), 1, 2) : [];
  return {
    json: { goal, standAt: whole },
    csv: () => [
      ['score', 'against', 'standAt'],
      ...whole.flatMap((row, score) => row.map((stand, against) => [score, against, stand])),
    ],
    lines: (columns) => [
      bold(`${describeSettings(settings)}: the points in hand at which to stand,`),
      `${assumption}.`,
      ...(appearance.plain ? chartInSentences(odds, goal) : heatMap(odds, settings, columns)),
      ...describeExceptions(odds, goal),
    ],
  };
}

export function* positionReport(points: PositionPoints, settings: PigSettings): Work<Report> {
  const { score, opponentScore, turnTotal } = points;
  const odds = (yield* cachedSolution(settings))(points);
  return {
    json: odds,
    lines: () => [
      bold(
        `${describeSettings(settings)}: ${score} against ${opponentScore}, with ${turnTotal} in hand.`,
      ),
      // Each sentence and each clause gets a line of its own.
      ...describeOdds(odds, standingWins({ ...points, ...settings })).split(/(?<=\.) |(?<=,) /),
    ],
  };
}
