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
  readonly needsSolid?: boolean;
  /** Black does not read on it, so words that stand on it are white. */
  readonly isDark?: boolean;
}

const solidOnly = (code: number, basic?: BasicColour): Colour => ({
  code,
  basic,
  needsSolid: true,
});

export const palette = {
  good: { basic: 'green' },
  bad: { basic: 'red' },
  active: { basic: 'cyan' },
  special: { basic: 'magenta' },

  felt: solidOnly(22),
  rail: solidOnly(94),
  /** An empty place on the felt. */
  emptyTile: solidOnly(28),
  words: solidOnly(230),
  faintWords: solidOnly(151),
  /** Points to be had, and whatever else should catch the eye. */
  gold: solidOnly(220, 'cyan'),
  loss: solidOnly(217, 'red'),

  die: solidOnly(230),
  /** A side that is turned from the light. Off the felt it is the whole die, since it shows on white. */
  dieInShade: solidOnly(187),
  badDie: solidOnly(203, 'red'),
  /** One whose points have been lost. */
  lostDie: solidOnly(108),
  pip: solidOnly(234),

  black: solidOnly(16),
  white: solidOnly(231),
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

/** What an SVG has in place of a terminal's own colours. */
export const filmColours = {
  background: '#14161b',
  text: '#e2e4e9',
  basic: { red: '#f2686f', green: '#5cc878', magenta: '#d48ae8', cyan: '#4cc6d6' } as Partial<
    Record<BasicColour, string>
  >,
};

export const seatColour = (seat: Seat): Colour => seatColours[seat % seatColours.length]!;

/** The felt and the dice are solid where there are 256 colours and half blocks, and otherwise outlines. */
export const isSolid = (): boolean => chalk.level > 1 && !appearance.ascii;

/** The number of a colour, if it is drawn from the 256. */
export const codeOf = (colour?: Colour): number | undefined =>
  (colour?.needsSolid ? isSolid() : chalk.level > 1) ? colour?.code : undefined;
