// Where everybody stands in a game of rounds: each throw's dice, its points and the running total.
import { halfOf, range, sum, withSign } from '../../common/index.js';
import type { Seat } from '../../engine/index.js';
import type { ScorecardPart, ScorecardThrow } from '../../view/index.js';
import { glyph } from '../canvas/glyphs.js';
import type { Grid } from '../canvas/grid.js';
import { largeDigits } from '../canvas/letters.js';
import { isSolid, palette, seatColour } from '../canvas/palette.js';
import { type Run, widthOf } from '../canvas/styled.js';
import { widest } from '../canvas/width.js';
import { type DieSize, dieSizes, drawThrow, throwWidth } from './die.js';
import { oneLineNames, pointerWidth, type ScoresForm, type SeatLabel } from './seat-labels.js';

/** What stands under a throw's dice: its points and the total on one line, or a line for each. */
type Figures = 'one line' | readonly ('points' | 'total')[];

interface ScorecardForm {
  readonly die: DieSize;
  /** During a tiebreaker, the rounds before it use this smaller die, to make room. */
  readonly earlierDie?: DieSize;
  readonly figures: Figures;
  /** How many rows each seat takes. */
  readonly rows: number;
  /** The width in pixels of each dot of the large totals. With 0, they are ordinary digits. */
  readonly dotSize: number;
}

const { narrow, tile, digit } = dieSizes;
const both = ['points', 'total'] as const;

/** The forms of the scorecard, from the largest to the smallest. */
const forms: readonly ScorecardForm[] = [
  { die: narrow, figures: 'one line', rows: 6, dotSize: 2 },
  { die: narrow, figures: 'one line', rows: 5, dotSize: 1 },
  { die: tile, figures: 'one line', rows: 3, dotSize: 1 },
  { die: tile, earlierDie: digit, figures: both, rows: 4, dotSize: 1 },
  { die: tile, earlierDie: digit, figures: both, rows: 3, dotSize: 1 },
  { die: tile, figures: 'one line', rows: 2, dotSize: 0 },
  { die: tile, earlierDie: digit, figures: both, rows: 3, dotSize: 0 },
  { die: digit, figures: both, rows: 3, dotSize: 0 },
  { die: tile, earlierDie: digit, figures: ['points'], rows: 2, dotSize: 0 },
  { die: digit, figures: ['points'], rows: 2, dotSize: 0 },
  { die: digit, figures: [], rows: 1, dotSize: 0 },
];

const shortestName = pointerWidth + 6;
const longestName = pointerWidth + 20;

/** One round, which is a column of the scorecard. */
interface Round {
  readonly part: ScorecardPart;
  readonly index: number;
  readonly die: DieSize;
  /** Its width with the gap before it, which is wider than that between a throw's two dice. */
  readonly columns: number;
}

function drawThrown(
  grid: Grid,
  thrown: ScorecardThrow,
  seat: Seat,
  die: DieSize,
  figures: Figures,
) {
  const colour = thrown.isSpecial ? palette.gold : palette.dieInShade;
  const dice = thrown.faces.map((face) => ({ face, colour }));
  const diceWidth = throwWidth(dice.length, die);
  const left = Math.ceil((grid.columns - diceWidth) / 2);
  drawThrow(grid, left, 0, die, dice);
  const runs: Record<'points' | 'total', Run> = {
    points: { text: withSign(thrown.points), colour: thrown.points < 0 ? palette.bad : undefined },
    total: { text: `${thrown.total}`, seat, bold: true },
  };
  const arrow = { text: ` ${glyph('arrow')} `, faint: true };
  if (figures === 'one line') return grid.writeCentred(die.rows, [runs.points, arrow, runs.total]);
  const underDice = grid.area(0, die.rows, left + diceWidth, figures.length);
  figures.forEach((figure, row) => underDice.writeRight(row, [runs[figure]]));
}

function drawRound(grid: Grid, { part, index, die }: Round, form: ScorecardForm): void {
  const writeFaint = (row: number, ...texts: string[]) => {
    const text = texts.find(({ length }) => length < grid.columns) ?? '';
    grid.write(Math.ceil((grid.columns - text.length) / 2), row, [{ text, faint: true }]);
  };
  writeFaint(0, `${part.title} ${index + 1}`, `${part.shortTitle}${index + 1}`);
  part.rows.forEach(({ throws, hasStopped }, seat) => {
    const [row, thrown] = [1 + seat * form.rows, throws[index]];
    const middle = row + halfOf(die.rows);
    if (thrown)
      drawThrown(grid.area(0, row, grid.columns, form.rows), thrown, seat, die, form.figures);
    else if (!hasStopped) writeFaint(middle, `${glyph('dot')} ${glyph('dot')}`);
    else if (index === throws.length) writeFaint(middle, 'stopped', 'stop');
  });
}

function drawNames(
  grid: Grid,
  names: readonly Run[][],
  { die, figures, rows }: ScorecardForm,
): void {
  names.forEach((name, seat) => {
    const row = 1 + seat * rows;
    grid.write(0, row + halfOf(die.rows), name);
    if (figures === 'one line') return;
    figures.forEach((text, index) =>
      grid.write(pointerWidth, row + die.rows + index, [{ text, faint: true }]),
    );
  });
}

/** Draws the totals at the right of the grid. */
function drawTotals(grid: Grid, { rows }: ScorecardPart, form: ScorecardForm): void {
  grid.writeRight(0, [{ text: 'Total', faint: true }]);
  rows.forEach(({ total }, seat) => {
    const [text, row] = [`${total}`, 1 + seat * form.rows];
    if (form.dotSize === 0) return grid.writeRight(row, [{ text, seat, bold: true }]);
    const digits = largeDigits(text, form.dotSize);
    digits.draw(grid, grid.columns - digits.columns, row, seatColour(seat));
  });
}

function roundsOf(parts: readonly ScorecardPart[], form: ScorecardForm): Round[] {
  const figuresWidth = form.figures === 'one line' ? '+300 > 300'.length : '+300'.length;
  return parts.flatMap((part) => {
    const die = part === parts.at(-1) ? form.die : (form.earlierDie ?? form.die);
    const columns = Math.max(figuresWidth + 1, throwWidth(2, die) + 2);
    return range(part.rounds).map((index) => ({ part, index, die, columns }));
  });
}

/** Gives an empty list if the window is too narrow for this form. */
function scorecardIn(
  form: ScorecardForm,
  parts: readonly ScorecardPart[],
  seats: readonly SeatLabel[],
  columns: number,
) {
  const lastPart = parts.at(-1)!;
  const digits = Math.max(3, widest(lastPart.rows.map(({ total }) => `${total}`)));
  const totalsWidth = form.dotSize
    ? largeDigits('0'.repeat(digits), form.dotSize).columns
    : 'Total'.length;
  const rounds = roundsOf(parts, form);
  // A line stands between two parts, and a gap before the totals.
  const room = columns - totalsWidth - sum(rounds.map(({ columns }) => columns)) - parts.length;
  const names = oneLineNames(seats, Math.min(room, longestName));
  const nameWidth = Math.max(shortestName, ...names.map(widthOf));
  // An outline has no room for pips at the size that a round allows.
  if (nameWidth > room || (form.die.rows > 1 && !isSolid())) return [];
  // Any columns to spare are shared among the rounds.
  const padding = Math.floor((room - nameWidth) / rounds.length);
  const { figures } = form;

  function draw(grid: Grid) {
    drawNames(grid, names, form);
    let column = room - padding * rounds.length;
    for (const round of rounds) {
      if (round.index === 0 && round !== rounds[0]) {
        for (const row of range(grid.rows))
          grid.write(column, row, [{ text: glyph('down'), faint: true }]);
        column++;
      }
      drawRound(grid.area(column, 0, round.columns + padding, grid.rows), round, form);
      column += round.columns + padding;
    }
    drawTotals(grid, lastPart, form);
  }
  return {
    rows: 1 + seats.length * form.rows,
    showsEverything: figures === 'one line' || figures === both,
    endsInEmptyRow: figures === 'one line' && form.dotSize > 0,
    draw,
    placeOf: (seat: Seat) => ({ column: columns - totalsWidth, row: 1 + seat * form.rows }),
  };
}

/** Only the totals, with a line for each seat, for the smallest windows. */
function totalsAlone(
  parts: readonly ScorecardPart[],
  seats: readonly SeatLabel[],
  columns: number,
): ScoresForm {
  const totalIn = ({ title, rows }: ScorecardPart, seat: Seat, index: number) =>
    `${index > 0 ? `, ${title.toLowerCase()} ` : ''}${rows[seat]!.total}`;
  const totals = seats.map(({ seat }) =>
    parts.map((part, index) => totalIn(part, seat, index)).join(''),
  );
  const names = oneLineNames(seats, columns - widest(totals) - 1);
  const totalsColumn = Math.max(...names.map(widthOf)) + 1;
  return {
    rows: seats.length,
    showsEverything: false,
    draw: (grid) =>
      names.forEach((name, row) => {
        grid.write(0, row, name);
        grid.write(totalsColumn, row, [{ text: totals[row]!, bold: true }]);
      }),
    placeOf: (seat) => ({ column: totalsColumn, row: seat }),
  };
}

/** Gives the ways to show the scorecard at this width, from the largest to the smallest. */
export const scorecardForms = (
  parts: readonly ScorecardPart[],
  seats: readonly SeatLabel[],
  columns: number,
): ScoresForm[] => [
  ...forms.flatMap((form) => scorecardIn(form, parts, seats, columns)),
  totalsAlone(parts, seats, columns),
];
