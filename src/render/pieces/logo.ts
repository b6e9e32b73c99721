// A title on the felt, beside dice: the heading of the main menu and of setup.
import { type Block, textBlock } from '../canvas/blocks.js';
import { largeWords } from '../canvas/letters.js';
import { palette } from '../canvas/palette.js';
import { cutToFit } from '../canvas/width.js';
import { wrap } from '../canvas/wrap.js';
import { drawThrow, readyDice, throwWidth } from './die.js';
import { type FeltSize, feltSizes, rowOfDice } from './felt-contents.js';
import { feltBlock, onFelt, railSize } from './felt.js';

export interface Logo {
  /** In ordinary letters, on the rail. */
  readonly label: string;
  readonly title: string;
  readonly subtitle: string;
  readonly dice: number;
}

/** Nothing, if the window is too narrow for this felt. The smallest may do without the large title. */
function logoOn({ rows, die }: FeltSize, { label, title, subtitle, dice }: Logo, columns: number) {
  const margin = Math.ceil(die.columns / 4);
  const left = margin + throwWidth(dice, die) + margin;
  const room = columns - railSize - left - 1;
  const lines = wrap(subtitle, room);
  const [letters] = largeWords(title, room, rows - railSize - lines.length - 1);
  if (lines.length > 2 || (!letters && die.rows > 3)) return [];
  return feltBlock(rows, { words: label, colour: palette.gold }, (felt) => {
    drawThrow(felt, margin, rowOfDice(felt, die), die, readyDice(dice));
    const beside = felt.area(left, 0, room, felt.rows);
    // The title and the motto stand together, in the middle.
    const letterRows = letters ? letters.rows + Number(die.rows > 5) : 0;
    const top = Math.ceil((felt.rows - letterRows - lines.length) / 2);
    letters?.draw(beside, (room - letters.columns) >> 1, top, palette.gold);
    lines.forEach((line, row) => beside.writeCentred(top + letterRows + row, onFelt(line)));
  });
}

/** From the largest to a line of text. */
export const logoForms = (logo: Logo, columns: number): Block[] => [
  ...feltSizes.flatMap((size) => logoOn(size, logo, columns)),
  textBlock([[{ text: cutToFit(logo.label, columns), bold: true }]]),
];
