import { drawDice } from './dice.js';
import { ink } from './colours.js';
import { beside, type Size, widest } from './text.js';

export function drawLogo({ columns, rows }: Size): string[] {
  const words = ['', ink.strong('r o l l s t a n d'), 'Dice games for the terminal'];
  const dice = drawDice([6, 5], ink.active);
  const logo = [...beside(dice, words, widest(dice) + 3), ''];
  return widest(logo) <= columns && logo.length <= rows ? logo : [ink.strong('rollstand')];
}
