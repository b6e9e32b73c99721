// A page of rules, which a child can follow from its dice.
import { halfOf, sum } from '../../common/index.js';
import type { Face } from '../../engine/index.js';
import {
  type DiceExample,
  type RulesFacts,
  rulesInWords,
  type RulesPicture,
  sentence,
} from '../../view/index.js';
import { type Block, heightOf, textBlock } from '../canvas/blocks.js';
import type { Grid } from '../canvas/grid.js';
import { type Colour, palette, seatColour } from '../canvas/palette.js';
import { highlight, type Styled, widthOf } from '../canvas/styled.js';
import { wrap } from '../canvas/wrap.js';
import { type DieSize, dieSizes, drawThrow, throwWidth } from '../pieces/die.js';
import { feltBlock, onFelt, bothRails } from '../pieces/felt.js';
import { type Page, paragraphs, spacedOut } from './page.js';

interface ExampleLayout {
  readonly die: DieSize;
  /** The empty rows between two examples. */
  readonly spacing: number;
  /** The empty rows above and below the examples, and between an example's text and its dice. */
  readonly margin: number;
  /** An example's text stands to the right of its dice, and not above them. */
  readonly isTextBeside?: boolean;
}

const { large, medium, small, narrow, tile } = dieSizes;

/** These have dice with pips, from the largest to the smallest. */
const layoutsWithPips: readonly ExampleLayout[] = [
  { die: large, spacing: 2, margin: 1 },
  { die: medium, spacing: 2, margin: 1 },
  { die: medium, spacing: 1, margin: 1 },
  { die: small, spacing: 2, margin: 1 },
  { die: small, spacing: 1, margin: 1 },
  { die: small, spacing: 1, margin: 1, isTextBeside: true },
  { die: small, spacing: 1, margin: 0 },
  { die: narrow, spacing: 1, margin: 0 },
];

const layoutsWithDigits: readonly ExampleLayout[] = [
  { die: tile, spacing: 1, margin: 1 },
  { die: tile, spacing: 1, margin: 0 },
  { die: tile, spacing: 0, margin: 0 },
];

/** Two dice have a wider gap after them than one die has, so that the pairs stand apart. */
const columnsForThrow = (faces: readonly Face[], die: DieSize) =>
  throwWidth(faces.length, die) + (faces.length > 1 && die.rows > 1 ? 3 : 2);

const diceWidth = ({ throws }: DiceExample, die: DieSize) =>
  sum(throws.map((faces) => columnsForThrow(faces, die)));

function resultOfExample({ button, result, outcome }: DiceExample): Styled {
  const words = onFelt(result, outcome === 'loss' ? palette.loss : palette.gold, true);
  return button ? sentence`${highlight(button, seatColour(0))}  ${words}` : words;
}

function dieColour(outcome: DiceExample['outcome'], isLastThrow: boolean): Colour {
  if (outcome === 'loss') return isLastThrow ? palette.badDie : palette.lostDie;
  return outcome === 'bonus' && isLastThrow ? palette.gold : palette.die;
}

function drawDice(grid: Grid, { throws, outcome }: DiceExample, die: DieSize): void {
  let column = 0;
  throws.forEach((faces, index) => {
    const colour = dieColour(outcome, index === throws.length - 1);
    drawThrow(
      grid,
      column,
      0,
      die,
      faces.map((face) => ({ face, colour })),
    );
    column += columnsForThrow(faces, die);
  });
}

const textLines = (text: string, columns: number) =>
  text ? wrap(text, columns).map((line) => onFelt(line, palette.words, true)) : [];

/** The example's text, if it is shown, is above the dice. Its result follows them. */
function exampleWithTextAbove(
  example: DiceExample,
  text: readonly Styled[],
  { die, margin }: ExampleLayout,
): Block {
  const diceRow = text.length > 0 ? text.length + margin : 0;
  return {
    rows: diceRow + die.rows,
    draw(grid) {
      textBlock(text).draw(grid);
      drawDice(grid.area(0, diceRow, grid.columns, die.rows), example, die);
      grid.write(diceWidth(example, die), diceRow + halfOf(die.rows), resultOfExample(example));
    },
  };
}

/** The text begins at `textColumn`, and the result is under it. */
function exampleWithTextBeside(
  example: DiceExample,
  text: readonly Styled[],
  die: DieSize,
  textColumn: number,
): Block {
  const lines = [...text, resultOfExample(example)];
  return {
    rows: Math.max(die.rows, lines.length),
    draw(grid) {
      drawDice(grid, example, die);
      lines.forEach((line, row) => grid.write(textColumn, row, line));
    },
  };
}

/** Gives an empty list if the window is too narrow for this layout. */
function pictureIn(
  layout: ExampleLayout,
  { label, examples, showsText }: RulesPicture,
  columns: number,
): Block[] {
  const { die, spacing, margin, isTextBeside } = layout;
  // Examples with no text stand in two columns, which are filled from the top down.
  const across = showsText ? 1 : 2;
  const down = Math.ceil(examples.length / across);
  const columnsPerExample = Math.floor((columns - bothRails) / across);
  const widestDice = Math.max(...examples.map((each) => diceWidth(each, die)));
  const widthOfExample = (each: DiceExample) =>
    (isTextBeside ? widestDice : diceWidth(each, die)) + widthOf(resultOfExample(each));
  const spare = columnsPerExample - Math.max(...examples.map(widthOfExample));
  if (spare < 2) return [];
  const indent = showsText ? Math.min(halfOf(spare), die.rows) : halfOf(spare);

  const blocks = examples.map((example) => {
    const text = showsText ? example.text : '';
    return isTextBeside
      ? exampleWithTextBeside(
          example,
          textLines(text, columnsPerExample - indent - widestDice - 1),
          die,
          widestDice,
        )
      : exampleWithTextAbove(example, textLines(text, columnsPerExample - 2 * indent), layout);
  });
  const rowsAbove = (place: number) => heightOf(blocks.slice(0, place)) + place * spacing;
  const rows = bothRails + 2 * margin + rowsAbove(down) - spacing;
  const felt = feltBlock(rows, { words: label, colour: palette.gold }, (felt) =>
    blocks.forEach(({ rows, draw }, index) => {
      const column = Math.floor(index / down) * columnsPerExample + indent;
      draw(felt.area(column, margin + rowsAbove(index % down), felt.columns - column, rows));
    }),
  );
  return [felt];
}

export function rulesPage(facts: RulesFacts): Page {
  const { title, summary, picture, notes = [] } = facts;
  return {
    title,
    layouts({ columns }) {
      const [above, below] = [paragraphs([summary], columns), paragraphs(notes, columns)];
      // The empty rows are given up only to keep dice with pips.
      return [layoutsWithPips, layoutsWithDigits].flatMap((layouts) => {
        const felts = layouts.flatMap((layout) =>
          picture ? pictureIn(layout, picture, columns) : [],
        );
        return [
          ...felts.map((felt) => [above, ...spacedOut([felt, below])]),
          ...felts.map((felt) => [above, felt, below]),
        ];
      });
    },
    lines: () => rulesInWords(facts),
  };
}
