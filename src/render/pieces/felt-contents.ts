// The felt in play. From the left it has the latest dice, the turn so far, a large number and any table.
import { percent, signed } from '../../common/index.js';
import { type Chance, type Felt, sentence } from '../../view/index.js';
import type { Block } from '../canvas/blocks.js';
import { fitStyled, withShortNames } from '../canvas/fit-names.js';
import type { Grid } from '../canvas/grid.js';
import { dotSizes, largeDigits, largeWords, type Letters } from '../canvas/letters.js';
import { type Colour, isSolid, palette } from '../canvas/palette.js';
import { patch, type Styled, widthOf } from '../canvas/styled.js';
import { fitEnd, widest } from '../canvas/width.js';
import { flow, wrapStyled } from '../canvas/wrap.js';
import { cellsFor } from '../reports/bars.js';
import { type Die, type DieSize, dieSizes, drawThrow, throwWidth } from './die.js';
import { drawEarlierDice, holdsWithPips } from './earlier-dice.js';
import { drawStars, feltBlock, onFelt, railSize, type Tabs } from './felt.js';

/** All that is on the felt at one instant. */
export interface Play extends Felt {
  readonly tabs: Tabs;
  /** A die that has not come in yet is left out. */
  readonly dice: readonly (Die | undefined)[];
  /** The number is a loss. */
  readonly isBad?: boolean;
  /** How many of the earlier throws have lost their points. */
  readonly spent?: number;
  /** A word in large letters, which takes the place of the number and the table. */
  readonly shout?: string;
  /** Set when there are stars. It counts up while they twinkle. */
  readonly beat?: number;
}

export interface FeltSize {
  readonly rows: number;
  readonly die: DieSize;
  /** The columns that the rest needs beside the dice. */
  readonly beside: number;
  /** To a dot of the large number. With 0, the caption alone has it. */
  readonly pixels: number;
}

/** From the largest down. */
export const feltSizes: readonly FeltSize[] = [
  { rows: 15, die: dieSizes.huge, beside: 66, pixels: 4 },
  { rows: 10, die: dieSizes.large, beside: 28, pixels: 2 },
  { rows: 8, die: dieSizes.medium, beside: 24, pixels: 1 },
  { rows: 5, die: dieSizes.small, beside: 24, pixels: 0 },
];

export const feltWidth = ({ die, beside }: FeltSize, dice: number): number =>
  throwWidth(dice, die) + beside;

/** A spare row goes above the dice, to keep them clear of the tab on the rail. */
export const rowOfDice = (felt: Grid, die: DieSize): number =>
  isSolid() ? Math.ceil((felt.rows - die.rows) / 2) : 0;

const captionRows = 2;

const numberOf = ({ hand, points }: Play): string =>
  points === undefined ? `${hand ?? ''}` : signed(points);

function colourOfNumber({ hand, isBad }: Play): Colour {
  if (hand === 0) return palette.spentDie;
  return isBad ? palette.loss : palette.gold;
}

function captionOf({ caption = [] }: Play, columns: number): Styled[] {
  return caption.map((line, row) =>
    onFelt(fitStyled(line, columns), row === 0 ? palette.words : palette.quietWords, row === 0),
  );
}

/** The number, as large as fits in this many columns. */
const lettersOfNumber = (
  play: Play,
  { pixels, rows }: FeltSize,
  columns: number,
): Letters | undefined =>
  dotSizes
    .filter((size) => size <= pixels)
    .map((size) => largeDigits(numberOf(play), size))
    .find((digits) => digits.columns <= columns && digits.rows <= rows - railSize - captionRows);

/** Above the caption. */
function drawLarge(grid: Grid, letters: Letters, x: number, colour: Colour): void {
  letters.draw(grid, x, Math.ceil((grid.rows - captionRows - letters.rows) / 2), colour);
}

/** A list is centred from top to bottom, with an empty row between its items if there is room. */
function rowInList({ rows }: Grid, length: number, at: number): number {
  const spacing = rows > 2 * length ? 2 : 1;
  return ((rows - spacing * (length - 1) - 1) >> 1) + spacing * at;
}

/** At the right of the grid. Gives the columns that it takes, which are none if it does not fit. */
function drawTable(
  grid: Grid,
  { rows, lit }: NonNullable<Felt['table']>,
  keptFree: number,
): number {
  const inColumn = Math.ceil(rows.length / Math.ceil(rows.length / grid.rows));
  const pitch = widest(rows) + 3;
  const columns = pitch * Math.ceil(rows.length / inColumn) - 1;
  if (columns + keptFree > grid.columns) return 0;
  rows.forEach((text, at) =>
    grid.write(
      grid.columns - columns + pitch * Math.floor(at / inColumn),
      rowInList(grid, inColumn, at % inColumn),
      at === lit ? patch(text, palette.gold) : onFelt(` ${text}`, palette.quietWords),
    ),
  );
  return columns + 1;
}

function drawChances(grid: Grid, chances: readonly Chance[]): void {
  const labelWidth = widest(chances.map(({ label }) => label)) + 1;
  const track = grid.columns - labelWidth - ' 100.0%'.length;
  chances.forEach(({ label, chance, isBest }, at) => {
    const row = rowInList(grid, chances.length, at);
    const cells = track < 4 ? 0 : cellsFor(chance, track);
    const colour = isBest ? palette.gold : palette.quietWords;
    grid.write(0, row, onFelt(label, colour, isBest));
    grid.fill(labelWidth, 2 * row, cells, 2, colour);
    grid.write(labelWidth + cells + 1, row, onFelt(percent(chance), colour, isBest));
  });
}

function drawWords(grid: Grid, { words = '' }: Play): void {
  const lines = wrapStyled(words, grid.columns);
  if (lines.length > grid.rows || grid.columns < 12) return;
  lines.forEach((line, row) =>
    grid.write(0, ((grid.rows - lines.length) >> 1) + row, onFelt(line)),
  );
}

/** The earlier dice, with their sum under them. Two rows of dice take the place of the sum. */
function drawEarlier(grid: Grid, play: Play, taken: { byNumber: number; byCaption: number }): void {
  const { earlier = [], working = '', spent = 0 } = play;
  const aboveSum = grid.area(0, 1, grid.columns - taken.byNumber, grid.rows - 3);
  const whole = grid.area(
    0,
    1,
    grid.columns - Math.max(taken.byNumber, taken.byCaption),
    grid.rows - 1,
  );
  if (!holdsWithPips(aboveSum, earlier) && holdsWithPips(whole, earlier))
    return drawEarlierDice(whole, earlier, spent);
  drawEarlierDice(aboveSum, earlier, spent);
  const room = grid.columns - taken.byCaption;
  if (room > 8) grid.write(0, grid.rows - 1, onFelt(fitEnd(working, room)));
}

/** The turn so far, and the hand at the right. */
function drawTurn(grid: Grid, play: Play, size: FeltSize): void {
  const caption = captionOf(play, Math.min(grid.columns, Math.max(20, grid.columns >> 1)));
  const letters = lettersOfNumber(play, size, grid.columns);
  caption.forEach((line, row) =>
    grid.writeRight((letters ? grid.rows - captionRows : 0) + row, line),
  );
  if (letters) drawLarge(grid, letters, grid.columns - letters.columns, colourOfNumber(play));
  // Room is kept for two digits, so that the dice hold still as the hand grows.
  const byNumber = 2 + Math.max(letters?.columns ?? 0, largeDigits('00', size.pixels).columns);
  const byCaption = 2 + Math.max(0, ...caption.map(widthOf));
  const middle = grid.area(1, 0, grid.columns - 1 - Math.max(byNumber, byCaption), grid.rows);
  if (play.chances) drawChances(middle, play.chances);
  else if (play.words) drawWords(middle, play);
  else drawEarlier(grid, play, { byNumber, byCaption: letters ? byCaption : 0 });
}

/** A throw that is scored by itself, with the table at the right. */
function drawScore(grid: Grid, play: Play, size: FeltSize): void {
  const { shout, table } = play;
  const tableWidth = table && !shout ? drawTable(grid, table, 22) : 0;
  const middle = grid.area(0, 0, grid.columns - tableWidth, grid.rows);
  if (play.points === undefined)
    return drawWords(middle.area(0, 0, middle.columns - 2, grid.rows), play);
  const letters = shout
    ? largeWords(shout.replace('!', ''), middle.columns, grid.rows - captionRows)[0]
    : lettersOfNumber(play, size, middle.columns);
  const colour = shout ? palette.gold : colourOfNumber(play);
  if (letters) drawLarge(middle, letters, (middle.columns - letters.columns) >> 1, colour);
  else middle.writeCentred(0, onFelt(shout ?? numberOf(play), colour, true));
  captionOf(play, middle.columns).forEach((line, row) =>
    middle.writeCentred(grid.rows - captionRows + row, line),
  );
}

export const playBlock = (play: Play, size: FeltSize): Block =>
  feltBlock(size.rows, play.tabs, (felt) => {
    const { die } = size;
    const margin = play.dice.length > 1 ? 2 : Math.ceil(die.columns / 4);
    const left = margin + throwWidth(play.dice.length, die) + margin;
    const beside = felt.area(left, 0, felt.columns - left - (margin >> 1), felt.rows);
    (play.hand === undefined ? drawScore : drawTurn)(beside, play, size);
    drawThrow(felt, margin, rowOfDice(felt, die), die, play.dice);
    if (play.beat !== undefined) drawStars(felt, play.beat, 4);
  });

/** For a window with no room for a felt: its tab, and the figures that the scores do not show. */
export function playInWords(play: Play, columns: number): Styled[] {
  const { tabs, points, chances = [] } = play;
  const worth = points === undefined ? '' : `: ${signed(points)}`;
  const words = wrapStyled(sentence`${withShortNames(tabs.words, 10)}${worth}`, columns - 2);
  const figures = chances.map(({ label, chance }) => `${label} ${percent(chance)}`);
  return [...words.map((line) => patch(line, tabs.colour, '  ')), ...flow(figures, columns)];
}
