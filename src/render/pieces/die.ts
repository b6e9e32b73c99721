// A die from above, at any size, lying flat or tipping over an edge.
import { halfOf, range } from '../../common/index.js';
import { type Face, faces } from '../../engine/index.js';
import { glyph } from '../canvas/glyphs.js';
import type { Grid } from '../canvas/grid.js';
import { drawOutline } from '../canvas/outline.js';
import { type Colour, isSolid, palette } from '../canvas/palette.js';
import { spaces } from '../canvas/width.js';

/** Each face is three rows of three places, with an o for each pip. */
const pips: Record<Face, string> = {
  1: '... .o. ...',
  2: '..o ... o..',
  3: '..o .o. o..',
  4: 'o.o ... o.o',
  5: 'o.o .o. o.o',
  6: 'o.o o.o o.o',
};

/** A cell is twice as high as it is wide, so a square has about twice as many columns as rows. */
export interface DieSize {
  readonly columns: number;
  readonly rows: number;
}

export const dieSizes = {
  huge: { columns: 24, rows: 12 },
  large: { columns: 14, rows: 7 },
  medium: { columns: 11, rows: 5 },
  small: { columns: 7, rows: 3 },
  narrow: { columns: 5, rows: 3 },
  /** These two sizes have a digit in place of the pips. */
  tile: { columns: 3, rows: 1 },
  digit: { columns: 1, rows: 1 },
} as const;

export interface Die {
  readonly face: Face;
  readonly colour?: Colour;
  /** A large die that waits to be thrown stands on an edge, so that nobody takes it for a throw. */
  readonly isWaiting?: boolean;
  /** This is set while the die rolls to the right, until it lies with `face` on top. */
  readonly rolling?: Rolling;
}

export interface Rolling {
  /** The quarter turns that are still to come. */
  readonly quarterTurns: number;
  /** How much of its way from the edge of the felt is still to go, from 1 down to 0. */
  readonly shareToGo?: number;
  /** Any whole number will do. It picks which side face comes up before the last face. */
  readonly orientation: number;
}

/** The face that is on top this many quarter turns before the end. Opposite faces add up to 7. */
export function faceBefore(last: Face, quarterTurns: number, orientation: number): Face {
  const side = faces.filter((face) => face !== last && face !== 7 - last)[orientation % 4]!;
  return [last, side, 7 - last, 7 - side][quarterTurns % 4] as Face;
}

const placesOf = (face: Face) =>
  pips[face]
    .split(' ')
    .flatMap((places, down) =>
      range(3).flatMap((across) => (places[across] === 'o' ? { across, down } : [])),
    );

/**
 * Gives where a pip begins along a side of this length. `place` is 0, 1 or 2, and `pip` is the size
 * of a pip.
 */
const placeOn = (length: number, margin: number, pip: number, place: number) =>
  margin + Math.round((place * (length - 2 * margin - pip)) / 2);

/** One side of a die. It is narrower than `size` while it is turned away. */
interface Side {
  readonly face: Face;
  readonly x: number;
  readonly columns: number;
  readonly colour: Colour;
}

/** Draws a side of a large die. It is made of whole cells, which look the same in every font. */
function drawSolidSide(grid: Grid, { face, x, columns, colour }: Side, row: number, size: DieSize) {
  const { rows } = size;
  const pip = Math.round(rows / 6);
  const fillCells = (left: number, top: number, across: number, down: number, colour: Colour) =>
    grid.fill(x + left, 2 * (row + top), across, 2 * down, colour);
  fillCells(0, 0, columns, rows, colour);
  if (columns < 5) return;
  const pipWidth = Math.max(1, Math.round((2 * pip * columns) / size.columns));
  for (const { across, down } of placesOf(face)) {
    const left = placeOn(columns, pipWidth, pipWidth, across);
    fillCells(left, placeOn(rows, pip, pip, down), pipWidth, pip, palette.pip);
  }
}

/**
 * Draws a side with characters for pips. That is for an outline, or a die that is too small for
 * pips of whole cells.
 */
function drawTextSide(grid: Grid, { face, x, columns, colour }: Side, row: number, size: DieSize) {
  const { rows } = size;
  const border = !isSolid() && rows > 1 ? 1 : 0;
  const style = isSolid() ? { colour: palette.pip } : { colour, faint: colour === palette.lostDie };
  if (isSolid()) grid.fill(x, 2 * row, columns, 2 * rows, colour);
  else for (const down of range(rows)) grid.write(x, row + down, spaces(columns));
  if (border) drawOutline(grid, x, row, { columns, rows }, style);
  const [across, down] = [columns - 2 * border, rows - 2 * border];
  if (across < Math.min(3, size.columns)) return;
  if (down < 3) {
    const text = !isSolid() && rows === 1 && columns > 1 ? `[${face}]` : `${face}`;
    const left = x + halfOf(columns - text.length);
    return grid.write(left, row + border, [{ text, ...style, bold: true }]);
  }
  // A large outline has room for pips of two blocks.
  const pip = border && down > 3 && across > 7 ? glyph('full').repeat(2) : glyph('pip');
  // A solid die that has rows to spare keeps its pips clear of its edges.
  const [sideMargin, margin] =
    !border && down > 3
      ? [Math.round(across / 5), 1]
      : [Math.round((across - 1) / 8), Math.floor(down / 8)];
  for (const place of placesOf(face))
    grid.write(
      x + border + placeOn(across, sideMargin, pip.length, place.across),
      row + border + placeOn(down, margin, 1, place.down),
      [{ text: pip, ...style }],
    );
}

/** A die that is tipping shows two sides, and stays centred on its place. */
export function drawDie(grid: Grid, x: number, row: number, size: DieSize, die: Die): void {
  const { face, colour = palette.die, isWaiting, rolling } = die;
  const isLargeAndSolid = isSolid() && size.rows >= dieSizes.large.rows;
  const isOnEdge = isWaiting && isLargeAndSolid;
  const { quarterTurns, orientation } = rolling ?? {
    quarterTurns: isOnEdge ? 0.3 : 0,
    orientation: 1,
  };
  const angle = ((quarterTurns % 1) * Math.PI) / 2;
  // These are the widths of the side that is coming up and of the one that is going down.
  const rising = Math.round(size.columns * Math.cos(angle));
  const falling = Math.round(size.columns * Math.sin(angle));
  const left = x - halfOf(rising + falling - size.columns);
  const sides = [
    { x: left, columns: rising, isLit: rising >= falling },
    { x: left + rising, columns: falling, isLit: rising < falling },
  ];
  sides.forEach(({ x, columns, isLit }, turnsEarlier) => {
    if (columns === 0) return;
    const shown = faceBefore(face, Math.floor(quarterTurns) + turnsEarlier, orientation);
    const side = { face: shown, x, columns, colour: isLit ? colour : palette.dieInShade };
    (isLargeAndSolid ? drawSolidSide : drawTextSide)(grid, side, row, size);
  });
}

/** Gives the width of this many dice side by side. */
export const throwWidth = (dice: number, { columns }: DieSize): number =>
  dice * (columns + gapBetween(columns)) - gapBetween(columns);

const gapBetween = (columns: number) => (columns < dieSizes.medium.columns ? 1 : 2);

/** Draws a throw's dice side by side. One that is still rolling is to the left of its place. */
export function drawThrow(
  grid: Grid,
  x: number,
  row: number,
  size: DieSize,
  dice: readonly (Die | undefined)[],
): void {
  dice.forEach((die, index) => {
    if (!die) return;
    const place = x + index * (size.columns + gapBetween(size.columns));
    const toGo = Math.round((place + size.columns) * (die.rolling?.shareToGo ?? 0));
    drawDie(grid, place - toGo, row, size, die);
  });
}

export const readyDice = (count: number): Die[] =>
  range(count).map((die) => ({ face: die % 2 === 0 ? 5 : 6, isWaiting: count === 1 }));
