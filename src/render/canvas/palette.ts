// Names every colour by its purpose. The screen and films both take theirs from here.
import chalk from 'chalk';
import type { Seat } from '../../engine/index.js';
import { appearance } from './appearance.js';

/**
 * White, black, yellow and blue are left out, because each vanishes on some background. That leaves
 * only five colours, so the sixth seat is underlined.
 */
export type BasicColour = 'red' | 'green' | 'cyan' | 'magenta' | 'blueBright' | 'underline';

export interface Colour {
  /** The colour's number among the 256. Without one, the basic colour is always drawn. */
  readonly code?: number;
  /** What is drawn instead where there are only 16 colours. */
  readonly basic?: BasicColour;
  /** This colour can be read only on the solid felt, so with outlines its basic colour is used. */
  readonly needsSolid?: boolean;
  /** Black cannot be read on this colour, so words on it are white. */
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
  emptyTile: { ...solidOnly(28), isDark: true },
  words: solidOnly(230),
  faintWords: solidOnly(151),
  /** Gold is for points that can be won, and for whatever else should catch the eye. */
  gold: solidOnly(220, 'cyan'),
  loss: solidOnly(217, 'red'),

  die: solidOnly(230),
  /**
   * This is for a side that is turned from the light. It is also for a whole die off the felt,
   * because it shows on white.
   */
  dieInShade: solidOnly(187),
  badDie: solidOnly(203, 'red'),
  /** This is for a die whose points have been lost. */
  lostDie: solidOnly(108),
  pip: solidOnly(234),

  black: solidOnly(16),
  white: solidOnly(231),
} as const satisfies Record<string, Colour>;

/**
 * These are middle tones, which can be read on black and on white. On the felt they can only be
 * backgrounds. The first three also differ for somebody who cannot tell red from green.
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

/**
 * Whether the felt and the dice are solid. That needs 256 colours and half blocks, and otherwise
 * they are outlines.
 */
export const isSolid = (): boolean => chalk.level > 1 && !appearance.ascii;

/** Gives a colour's number among the 256, or undefined if its basic colour has to be used. */
export const codeOf = (colour?: Colour): number | undefined =>
  (colour?.needsSolid ? isSolid() : chalk.level > 1) ? colour?.code : undefined;
