// The felt during play. From the left it has the latest dice, the turn so far, a large number and
// any list of points.
import { halfOf, withSign } from '../../common/index.js';
import { type FeltFacts, type MoveChance, sentence } from '../../view/index.js';
import type { Block } from '../canvas/blocks.js';
import { fitLine, withShortNames } from '../canvas/fit-names.js';
import type { Grid } from '../canvas/grid.js';
import { dotSizes, largeDigits, largeWords, type Letters } from '../canvas/letters.js';
import { type Colour, isSolid, palette } from '../canvas/palette.js';
import { highlight, type Styled, widthOf } from '../canvas/styled.js';
import { cutStartToFit, widest } from '../canvas/width.js';
import { wrap } from '../canvas/wrap.js';
import { chanceBars, chancesInWords } from './chance-bars.js';
import { type Die, type DieSize, dieSizes, drawThrow, throwWidth } from './die.js';
import { drawEarlierDice, holdsWithPips } from './earlier-dice.js';
import { drawStars, feltBlock, onFelt, type RailLabels, bothRails } from './felt.js';

/** All that is on the felt at one instant. */
export interface FeltContents extends FeltFacts {
  readonly labels: RailLabels;
  /** A die that has not rolled on to the felt yet is undefined. */
  readonly dice: readonly (Die | undefined)[];
  /** If this is set, the large number is drawn as a loss. */
  readonly isBad?: boolean;
  /** How many of the earlier throws have lost their points. */
  readonly lostThrows?: number;
  /** A word in large letters, which takes the place of the large number and the list of points. */
  readonly exclamation?: string;
  /** Picks where the stars are, and counts up to make them twinkle. Without it there are none. */
  readonly starPattern?: number;
}

export interface FeltSize {
  readonly rows: number;
  readonly die: DieSize;
  /** How many columns are needed beside the dice, for everything else. */
  readonly beside: number;
  /** The width in pixels of each dot of the large number. With 0, only the caption has it. */
  readonly dotSize: number;
}

/** The sizes of felt, from the largest down. */
export const feltSizes: readonly FeltSize[] = [
  { rows: 15, die: dieSizes.huge, beside: 66, dotSize: 4 },
  { rows: 10, die: dieSizes.large, beside: 28, dotSize: 2 },
  { rows: 8, die: dieSizes.medium, beside: 24, dotSize: 1 },
  { rows: 5, die: dieSizes.small, beside: 24, dotSize: 0 },
];

export const feltWidth = ({ die, beside }: FeltSize, dice: number): number =>
  throwWidth(dice, die) + beside;

/**
 * Gives the row at which the dice start. A spare row goes above them, to keep them clear of the
 * label on the rail.
 */
export const rowOfDice = (felt: Grid, die: DieSize): number =>
  isSolid() ? Math.ceil((felt.rows - die.rows) / 2) : 0;

const captionRows = 2;

const numberOf = ({ hand, points }: FeltContents): string =>
  points === undefined ? `${hand ?? ''}` : withSign(points);

function colourOfNumber({ hand, isBad }: FeltContents): Colour {
  if (hand === 0) return palette.lostDie;
  return isBad ? palette.loss : palette.gold;
}

function captionOf({ caption = [] }: FeltContents, columns: number): Styled[] {
  return caption.map((line, row) =>
    onFelt(fitLine(line, columns), row === 0 ? palette.words : palette.faintWords, row === 0),
  );
}

/** Gives the large number in the largest size that fits in this many columns. */
const lettersOfNumber = (
  contents: FeltContents,
  { dotSize, rows }: FeltSize,
  columns: number,
): Letters | undefined =>
  dotSizes
    .filter((size) => size <= dotSize)
    .map((size) => largeDigits(numberOf(contents), size))
    .find((digits) => digits.columns <= columns && digits.rows <= rows - bothRails - captionRows);

/** Draws large letters in the middle of the rows above the caption. */
function drawLarge(grid: Grid, letters: Letters, x: number, colour: Colour): void {
  letters.draw(grid, x, Math.ceil((grid.rows - captionRows - letters.rows) / 2), colour);
}

/**
 * Gives the row of a list's item. The list is centred from top to bottom, with an empty row between
 * its items if there is room.
 */
function rowInList({ rows }: Grid, length: number, index: number): number {
  const spacing = rows > 2 * length ? 2 : 1;
  return halfOf(rows - spacing * (length - 1) - 1) + spacing * index;
}

/**
 * Draws the list at the right of the grid. It gives the columns that the list takes, which are none
 * if it does not fit.
 */
function drawPointsList(
  grid: Grid,
  { rows, highlighted }: NonNullable<FeltFacts['pointsList']>,
  keptFree: number,
): number {
  // The items are shared evenly among as few columns as the height allows.
  const inColumn = Math.ceil(rows.length / Math.ceil(rows.length / grid.rows));
  const columnsPerItem = widest(rows) + 3;
  const columns = columnsPerItem * Math.ceil(rows.length / inColumn) - 1;
  if (columns + keptFree > grid.columns) return 0;
  rows.forEach((text, index) =>
    grid.write(
      grid.columns - columns + columnsPerItem * Math.floor(index / inColumn),
      rowInList(grid, inColumn, index % inColumn),
      index === highlighted
        ? highlight(text, palette.gold)
        : onFelt(` ${text}`, palette.faintWords),
    ),
  );
  return columns + 1;
}

/** A heading says what the figures are, and a bar for each move stands under it. */
function drawChances(grid: Grid, chances: readonly MoveChance[]): void {
  const top = halfOf(grid.rows - chances.length - 1);
  grid.write(0, top, onFelt('Chance of winning'));
  chanceBars(chances, { isOnFelt: true }).draw(
    grid.area(0, top + 1, grid.columns - 1, chances.length),
  );
}

function drawWords(grid: Grid, { words = '' }: FeltContents): void {
  const lines = wrap(words, grid.columns);
  if (lines.length > grid.rows || grid.columns < 12) return;
  lines.forEach((line, row) => grid.write(0, halfOf(grid.rows - lines.length) + row, onFelt(line)));
}

/** Draws the earlier dice, and under them their sum unless the dice need two rows. */
function drawEarlier(
  grid: Grid,
  contents: FeltContents,
  // These are the columns that are taken at the right.
  taken: { byNumber: number; byCaption: number },
): void {
  const { earlierThrows = [], sumSoFar = '', lostThrows = 0 } = contents;
  // The top row stays empty. With a sum, so does the row between it and the dice.
  const aboveSum = grid.area(0, 1, grid.columns - taken.byNumber, grid.rows - 3);
  const whole = grid.area(
    0,
    1,
    grid.columns - Math.max(taken.byNumber, taken.byCaption),
    grid.rows - 1,
  );
  if (!holdsWithPips(aboveSum, earlierThrows) && holdsWithPips(whole, earlierThrows))
    return drawEarlierDice(whole, earlierThrows, lostThrows);
  drawEarlierDice(aboveSum, earlierThrows, lostThrows);
  const room = grid.columns - taken.byCaption;
  if (room > 8) grid.write(0, grid.rows - 1, onFelt(cutStartToFit(sumSoFar, room)));
}

/** Draws the turn so far, with the hand as a large number at the right. */
function drawTurn(grid: Grid, contents: FeltContents, size: FeltSize): void {
  const caption = captionOf(contents, Math.min(grid.columns, Math.max(20, halfOf(grid.columns))));
  const letters = lettersOfNumber(contents, size, grid.columns);
  caption.forEach((line, row) =>
    grid.writeRight((letters ? grid.rows - captionRows : 0) + row, line),
  );
  if (letters) drawLarge(grid, letters, grid.columns - letters.columns, colourOfNumber(contents));
  // Room is kept for two digits, so that the dice hold still as the hand grows.
  const byNumber = 2 + Math.max(letters?.columns ?? 0, largeDigits('00', size.dotSize).columns);
  const byCaption = 2 + Math.max(0, ...caption.map(widthOf));
  const middle = grid.area(1, 0, grid.columns - 1 - Math.max(byNumber, byCaption), grid.rows);
  if (contents.chances) drawChances(middle, contents.chances);
  else if (contents.words) drawWords(middle, contents);
  else drawEarlier(grid, contents, { byNumber, byCaption: letters ? byCaption : 0 });
}

/** Draws the points of a throw that is scored by itself, with the list of points at the right. */
function drawScore(grid: Grid, contents: FeltContents, size: FeltSize): void {
  const { exclamation, pointsList } = contents;
  // The list is drawn only if it leaves 22 columns for the large number and its caption.
  const listWidth = pointsList && !exclamation ? drawPointsList(grid, pointsList, 22) : 0;
  const middle = grid.area(0, 0, grid.columns - listWidth, grid.rows);
  if (contents.points === undefined)
    return drawWords(middle.area(0, 0, middle.columns - 2, grid.rows), contents);
  const letters = exclamation
    ? largeWords(exclamation.replace('!', ''), middle.columns, grid.rows - captionRows)[0]
    : lettersOfNumber(contents, size, middle.columns);
  const colour = exclamation ? palette.gold : colourOfNumber(contents);
  if (letters) drawLarge(middle, letters, halfOf(middle.columns - letters.columns), colour);
  else middle.writeCentred(0, onFelt(exclamation ?? numberOf(contents), colour, true));
  captionOf(contents, middle.columns).forEach((line, row) =>
    middle.writeCentred(grid.rows - captionRows + row, line),
  );
}

export const feltContentsBlock = (contents: FeltContents, size: FeltSize): Block =>
  feltBlock(size.rows, contents.labels, (felt) => {
    const { die } = size;
    const margin = contents.dice.length > 1 ? 2 : Math.ceil(die.columns / 4);
    const left = margin + throwWidth(contents.dice.length, die) + margin;
    const beside = felt.area(left, 0, felt.columns - left - halfOf(margin), felt.rows);
    (contents.hand === undefined ? drawScore : drawTurn)(beside, contents, size);
    drawThrow(felt, margin, rowOfDice(felt, die), die, contents.dice);
    if (contents.starPattern !== undefined) drawStars(felt, contents.starPattern, 4);
  });

/** Where there is no room for the felt, this gives its label and what the scores do not show. */
export function feltInWords(contents: FeltContents, columns: number): Styled[] {
  const { labels, points, chances = [] } = contents;
  const worth = points === undefined ? '' : `: ${withSign(points)}`;
  const words = wrap(sentence`${withShortNames(labels.words, 10)}${worth}`, columns - 2);
  const figures = chances.length > 0 ? wrap(chancesInWords(chances), columns) : [];
  return [...words.map((line) => highlight(line, labels.colour, '  ')), ...figures];
}
