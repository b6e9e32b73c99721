import chalk, { type ChalkInstance } from 'chalk';
import { nameAt, type News, type Player, type Seat } from '../engine/index.js';

export type Ink = (text: string) => string;

/** chalk joins all its arguments, so it could not be handed to `map` as it is. */
const inkOf = (style: ChalkInstance) => (text: string) => style(text);

/**
 * No white, black, yellow or blue: each of those vanishes on some background. No colour is made bold
 * either, because xterm then brightens it until it cannot be read on white.
 */
export const ink = {
  good: inkOf(chalk.green),
  bad: inkOf(chalk.red),
  atRisk: inkOf(chalk.magenta),
  active: inkOf(chalk.cyan),
  strong: inkOf(chalk.bold),
  faint: inkOf(chalk.dim),
  selected: inkOf(chalk.inverse.bold),
  none: (text: string) => text,
};

export const hasColour = (): boolean => chalk.level > 0;

/** Middle tones, which read on black and on white. The 16 basic colours have only five such. */
const seatColours = [
  [32, 'blueBright'],
  [166, 'magenta'],
  [134, 'green'],
  [30, 'red'],
  [162, 'cyan'],
  [100, 'underline'],
] as const;

export function seatInk(seat: Seat): Ink {
  const [rich, basic] = seatColours[seat % seatColours.length]!;
  return inkOf(chalk.level > 1 ? chalk.ansi256(rich) : chalk[basic]);
}

/** A player's name, in the colour of the seat. */
export const who = (table: { players: readonly Player[] }, seat: Seat): string =>
  seatInk(seat)(nameAt(table, seat));

/** The sentences, with the first in the colour of the moment. */
export const tinted = ({ sentences, moment }: News): string[] =>
  sentences.map((sentence, index) =>
    index === 0 ? ink[moment?.mood ?? 'none'](sentence) : sentence,
  );
