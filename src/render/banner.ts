import { drawDice } from './dice.js';
import { ink } from './look.js';
import type { Size } from './panels.js';
import { beside, widest } from './text.js';

export function drawBanner({ columns, rows }: Size): string[] {
  const words = ['', ink.strong('r o l l s t a n d'), 'Dice games for the terminal'];
  const dice = drawDice([6, 5], ink.active);
  const banner = [...beside(dice, words, widest(dice) + 3), ''];
  return widest(banner) <= columns && banner.length <= rows ? banner : [ink.strong('rollstand')];
}
