// A password's positions, as numbered tiles on the felt. They never show if an answer was right.
import { halfOf } from '../../common/index.js';
import type { LoginTiles } from '../../engine/index.js';
import { type Block, textBlock } from '../canvas/blocks.js';
import type { Grid } from '../canvas/grid.js';
import { drawOutline } from '../canvas/outline.js';
import { type Colour, isSolid, palette } from '../canvas/palette.js';
import { highlight, type Run } from '../canvas/styled.js';
import type { Size } from '../canvas/width.js';
import { fillLines } from '../canvas/wrap.js';
import { feltBlock, onFelt, bothRails } from './felt.js';

interface Tile {
  readonly character: string;
  readonly colour: Colour;
  readonly isAsked: boolean;
}

function tilesOf({ characters, wanted, asked }: LoginTiles): Tile[] {
  return characters.map((character, index) => {
    const isAsked = index === asked;
    const colour = isAsked
      ? palette.gold
      : wanted.includes(index)
        ? palette.die
        : palette.emptyTile;
    return { character: character.trim() || (isAsked ? '?' : ' '), colour, isAsked };
  });
}

function labelOf({ wanted, asked }: LoginTiles): string {
  if (asked === undefined) return 'The password';
  return `Character ${wanted.indexOf(asked) + 1} of ${wanted.length}`;
}

/**
 * Dark text cannot be read on an empty tile. With outlines, a blank tile that is wanted gets a
 * line, to tell it from the others.
 */
function textOn({ character, colour }: Tile): Run {
  const isEmpty = colour === palette.emptyTile;
  if (!isSolid()) return { text: character.trim() || (isEmpty ? ' ' : '_'), colour, bold: true };
  return { text: character, colour: isEmpty ? palette.white : palette.pip, bold: true };
}

function drawTile(grid: Grid, tile: Tile, position: number, size: Size): void {
  const { colour, isAsked } = tile;
  const face = grid.area(0, 0, size.columns, size.rows);
  if (isSolid()) face.fill(0, 0, size.columns, 2 * size.rows, colour);
  else if (size.rows > 1)
    drawOutline(face, 0, 0, size, { colour, faint: colour === palette.emptyTile });
  else face.write(0, 0, '[ ]');
  face.writeCentred(halfOf(size.rows), [textOn(tile)]);
  const number = isAsked && !isSolid() ? `^${position}` : `${position}`;
  grid.writeCentred(
    size.rows,
    onFelt(number, isAsked ? palette.gold : palette.faintWords, isAsked),
  );
}

/** The sizes of a tile. `margin` is the number of empty rows above and below the tiles. */
const sizes = [
  { columns: 7, rows: 5, margin: 2 },
  { columns: 5, rows: 3, margin: 2 },
  { columns: 5, rows: 3, margin: 1 },
  { columns: 3, rows: 3, margin: 1 },
  { columns: 3, rows: 1, margin: 1 },
  { columns: 3, rows: 1, margin: 0 },
];

/** Gives the ways to show the tiles at this width, from the largest to the smallest. */
export function tileForms(given: LoginTiles, columns: number): Block[] {
  const { password } = given;
  const tiles = tilesOf(given);
  const label = labelOf(given);
  const inner = columns - bothRails;
  const withFelt = sizes.flatMap(({ margin, ...size }) => {
    const columnsPerTile = size.columns + 1;
    const rowsOfTiles = Math.ceil((tiles.length * columnsPerTile - 1) / inner);
    const inRow = Math.ceil(tiles.length / rowsOfTiles);
    if (rowsOfTiles > (size.columns > 3 ? 1 : 2)) return [];
    // The password takes its row from the margin if it can, so that the tiles hold still.
    const passwordRows = password ? 1 : 0;
    const topMargin = Math.max(0, margin - passwordRows);
    const rowsPerTile = passwordRows + size.rows + 1;
    const rows = bothRails + topMargin + rowsOfTiles * rowsPerTile + margin;
    const notice = password && 'The password is above the tiles';
    return feltBlock(rows, { words: label, colour: palette.gold, notice }, (felt) =>
      tiles.forEach((tile, index) => {
        const column =
          halfOf(inner - inRow * columnsPerTile + 1) + (index % inRow) * columnsPerTile;
        const row = topMargin + Math.floor(index / inRow) * rowsPerTile;
        const place = felt.area(column, row, size.columns, rowsPerTile);
        if (password) place.writeCentred(0, onFelt(password[index]!, palette.gold, true));
        drawTile(place.area(0, passwordRows, size.columns, size.rows + 1), tile, index + 1, size);
      }),
    );
  });
  const inWords = tiles.map(({ character, isAsked }) =>
    isAsked ? `[${character}]` : character.trim() || '_',
  );
  return [
    ...withFelt,
    textBlock([
      password ? `Password: ${password}` : highlight(label, palette.gold),
      ...fillLines(inWords, columns, ' '),
    ]),
  ];
}
