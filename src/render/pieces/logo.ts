// The logo above the main menu and above setup. It is a title beside dice on the felt.
import { halfOf } from '../../common/index.js';
import { type Block, textBlock } from '../canvas/blocks.js';
import { largeWords } from '../canvas/letters.js';
import { palette } from '../canvas/palette.js';
import { cutToFit } from '../canvas/width.js';
import { wrap } from '../canvas/wrap.js';
import { drawThrow, readyDice, throwWidth } from './die.js';
import { type FeltSize, feltSizes, rowOfDice } from './felt-contents.js';
import { feltBlock, onFelt, bothRails } from './felt.js';

export interface Logo {
  /** This is written in ordinary letters on the rail. */
  readonly label: string;
  readonly title: string;
  readonly subtitle: string;
  readonly dice: number;
}

/**
 * Gives an empty list if the window is too narrow for this felt. Only the smallest felt may do
 * without the large title.
 */
function logoOn({ rows, die }: FeltSize, { label, title, subtitle, dice }: Logo, columns: number) {
  const margin = Math.ceil(die.columns / 4);
  const left = margin + throwWidth(dice, die) + margin;
  const room = columns - bothRails - left - 1;
  const lines = wrap(subtitle, room);
  const [letters] = largeWords(title, room, rows - bothRails - lines.length - 1);
  if (lines.length > 2 || (!letters && die.rows > 3)) return [];
  return feltBlock(rows, { words: label, colour: palette.gold }, (felt) => {
    drawThrow(felt, margin, rowOfDice(felt, die), die, readyDice(dice));
    const beside = felt.area(left, 0, room, felt.rows);
    // The title and the subtitle are centred together.
    const letterRows = letters ? letters.rows + (die.rows > 5 ? 1 : 0) : 0;
    const top = Math.ceil((felt.rows - letterRows - lines.length) / 2);
    letters?.draw(beside, halfOf(room - letters.columns), top, palette.gold);
    lines.forEach((line, row) => beside.writeCentred(top + letterRows + row, onFelt(line)));
  });
}

/** Gives the ways to show the logo, from the largest felt down to one line of text. */
export const logoForms = (logo: Logo, columns: number): Block[] => [
  ...feltSizes.flatMap((size) => logoOn(size, logo, columns)),
  textBlock([[{ text: cutToFit(logo.label, columns), bold: true }]]),
];
