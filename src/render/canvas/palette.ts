// Every colour, by its purpose. The screen and films both take theirs from here.
import chalk from 'chalk';
import type { Seat } from '../../engine/index.js';
import { appearance } from './appearance.js';

/**
 * No white, black, yellow or blue: each of those vanishes on some background. The sixth seat is
 * underlined, because that leaves only five.
 */
export type BasicColour = 'red' | 'green' | 'cyan' | 'magenta' | 'blueBright' | 'underline';

export interface Colour {
  /** Its number among the 256 colours. Without one, it is the terminal's own basic colour. */
  readonly code?: number;
  /** What stands in for it among 16 colours. */
  readonly basic?: BasicColour;
  /** It reads only on a solid table, so with outlines it gives way to its basic colour. */
  readonly needsTable?: boolean;
  /** Black does not read on it, so words that stand on it are white. */
  readonly isDark?: boolean;
}

const onTable = (code: number, basic?: BasicColour): Colour => ({ code, basic, needsTable: true });

export const palette = {
  good: { basic: 'green' },
  bad: { basic: 'red' },
  active: { basic: 'cyan' },
  special: { basic: 'magenta' },

  felt: onTable(22),
  rail: onTable(94),
  /** An empty place on the felt. */
  hollow: onTable(28),
  words: onTable(230),
  quietWords: onTable(151),
  /** Points to be had, and whatever else should catch the eye. */
  gold: onTable(220, 'cyan'),
  loss: onTable(217, 'red'),

  die: onTable(230),
  /** A side that is turned from the light. Off the felt it is the whole die, since it shows on white. */
  dieInShade: onTable(187),
  badDie: onTable(203, 'red'),
  /** One whose points have been lost. */
  spentDie: onTable(108),
  pip: onTable(234),

  black: onTable(16),
  white: onTable(231),
} as const satisfies Record<string, Colour>;

/**
 * Middle tones, which read on black and on white. On the felt they can only be backgrounds. The first
 * three also differ for somebody who cannot tell red from green.
 */
const seatColours: readonly Colour[] = [
  { code: 32, basic: 'blueBright' },
  { code: 166, basic: 'red' },
  { code: 30, basic: 'cyan' },
  { code: 134, basic: 'magenta' },
  { code: 100, basic: 'green' },
  { code: 162, basic: 'underline', isDark: true },
];

export const seatColour = (seat: Seat): Colour => seatColours[seat % seatColours.length]!;

/** The felt and the dice are solid where there are 256 colours and half blocks, and otherwise outlines. */
export const isSolid = (): boolean => chalk.level > 1 && !appearance.ascii;

/** The number of a colour, if it is drawn from the 256. */
export const codeOf = (colour?: Colour): number | undefined =>
  (colour?.needsTable ? isSolid() : chalk.level > 1) ? colour?.code : undefined;
