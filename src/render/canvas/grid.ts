// A picture, as rows of cells. A cell holds a character, or two square pixels, one above the other.
import { characters, halfOf, range } from '../../common/index.js';
import { glyph } from './glyphs.js';
import { type Colour, isSolid } from './palette.js';
import { colourOf, type Run, runsOf, type Style, type Styled, widthOf } from './styled.js';
import { width } from './width.js';

interface Cell {
  /** A wide character is in its first cell, and this is empty in its other cells. */
  character: string;
  style?: Style;
  upper?: Colour;
  lower?: Colour;
  /**
   * The half that was coloured last. It is taken to be part of a shape, and the other half to be
   * what lies behind it.
   */
  front?: 'upper' | 'lower';
}

export class Grid {
  private constructor(
    private readonly cells: readonly (readonly Cell[])[],
    readonly columns: number,
  ) {}

  static blank(columns: number, rows: number): Grid {
    const blankCell = () => ({ character: ' ' });
    return new Grid(
      range(rows).map(() => range(columns).map(blankCell)),
      columns,
    );
  }

  get rows(): number {
    return this.cells.length;
  }

  /** Gives a part of this grid, with its own top left corner. Nothing is drawn outside it. */
  area(column: number, row: number, columns: number, rows: number): Grid {
    const across = Math.max(0, columns);
    const inRows = this.cells.slice(row, row + Math.max(0, rows));
    return new Grid(
      inRows.map((cells) => cells.slice(column, column + across)),
      across,
    );
  }

  /** Colours a rectangle of pixels. `y` and `height` count half rows. */
  fill(x: number, y: number, across: number, height: number, colour: Colour | undefined): void {
    for (let half = Math.max(0, y); half < y + height; half++) {
      const cells = this.cells[halfOf(half)] ?? [];
      for (let column = Math.max(0, x); column < Math.min(x + across, cells.length); column++) {
        erase(cells, column);
        const cell = cells[column]!;
        cell.front = half % 2 === 0 ? 'upper' : 'lower';
        cell[cell.front] = colour;
      }
    }
  }

  /** Writes a line. Text with no background of its own keeps the colour that was there. */
  write(column: number, row: number, line: Styled): void {
    const cells = this.cells[row] ?? [];
    let index = column;
    for (const run of runsOf(line)) {
      const style = { ...run, colour: colourOf(run) };
      for (const character of characters(run.text)) {
        const start = index;
        index += Math.max(1, width(character));
        if (start < 0 || index > cells.length) continue;
        for (let each = start; each < index; each++) erase(cells, each);
        for (let each = start; each < index; each++) {
          cells[each]!.character = each === start ? character : '';
          cells[each]!.style = style;
        }
      }
    }
  }

  writeRight(row: number, line: Styled): void {
    this.write(this.columns - widthOf(line), row, line);
  }

  writeCentred(row: number, line: Styled): void {
    this.write(halfOf(this.columns - widthOf(line)), row, line);
  }

  /** Whether the cell is in the grid, and has nothing in it but this colour. */
  isEmptyCell(column: number, row: number, background: Colour): boolean {
    const cell = this.cells[row]?.[column];
    return Boolean(
      cell && !cell.style && [cell.upper, cell.lower].every((each) => !each || each === background),
    );
  }

  lines(): Run[][] {
    return this.cells.map(lineOf);
  }
}

/** Removes the character that covers this cell, from every cell that it covers. */
function erase(cells: readonly Cell[], column: number): void {
  if (!cells[column]!.style) return;
  let [first, last] = [column, column];
  while (first > 0 && cells[first]!.character === '') first--;
  while (cells[last + 1]?.character === '') last++;
  for (const cell of cells.slice(first, last + 1)) {
    cell.character = ' ';
    cell.style = undefined;
  }
}

/**
 * Decides how a cell is drawn. A background always fills its cell, but a font's block characters
 * may leave a gap. So a cell of one colour is drawn as a background. In a cell of two colours, the
 * character draws the shape in front. A gap then shows a little more of what lies behind, and never
 * a stray line of the shape.
 */
function runOf({ character, style, upper, lower, front }: Cell, hasBackgrounds: boolean): Run {
  if (style) {
    const { colour, background = hasBackgrounds ? upper : undefined, bold, faint, inverse } = style;
    return { text: character, colour, background, bold, faint, inverse };
  }
  if (!upper && !lower) return { text: ' ' };
  if (!lower) return { text: glyph('upperHalf'), colour: upper };
  if (!upper) return { text: glyph('lowerHalf'), colour: lower };
  if (!hasBackgrounds) return { text: glyph('full'), colour: upper };
  if (upper === lower) return { text: ' ', background: upper };
  return front === 'upper'
    ? { text: glyph('upperHalf'), colour: upper, background: lower }
    : { text: glyph('lowerHalf'), colour: lower, background: upper };
}

function canJoin(run: Run, next: Run): boolean {
  if (run.background !== next.background || run.inverse !== next.inverse) return false;
  // A space on a background looks the same in any colour, so it needs no run of its own.
  if (next.text === ' ' && next.background) return true;
  return run.colour === next.colour && run.bold === next.bold && run.faint === next.faint;
}

/** Whether terminals disagree on how wide this character is. */
const hasDoubtfulWidth = (character: string) =>
  character.length > 1 || /\p{Extended_Pictographic}/u.test(character);

/**
 * Joins a row's cells into runs. A run with a character of doubtful width is told its column, and
 * so is the run after it.
 */
function lineOf(cells: readonly Cell[]): Run[] {
  const hasBackgrounds = isSolid();
  const end = cells.findLastIndex(({ style, upper, lower }) => style ?? upper ?? lower);
  const runs: (Run & { text: string; column?: number })[] = [];
  let runStart = 0;
  let isCursorUncertain = false;
  for (let column = 0; column <= end; column++) {
    const cell = cells[column]!;
    if (cell.character === '') continue;
    const [last, next] = [runs.at(-1), runOf(cell, hasBackgrounds)];
    if (last && canJoin(last, next)) last.text += next.text;
    else {
      runs.push(isCursorUncertain ? { ...next, column } : next);
      runStart = column;
      isCursorUncertain = false;
    }
    if (hasDoubtfulWidth(cell.character)) {
      runs.at(-1)!.column = runStart;
      isCursorUncertain = true;
    }
  }
  return runs;
}
