// The place of the dice, with a large number beside them.
import { type Face, type Moment, range, type Seat } from '../engine/index.js';
import { hasColour, type Ink, ink, seatInk } from './colours.js';
import { drawDice } from './dice.js';
import { glyph } from './glyphs.js';
import { drawLetters, drawStars } from './letters.js';
import { beside, fit, spaces, widest, width } from './text.js';

export interface Stage {
  readonly dice: readonly (Face | null)[];
  readonly diceInk: Ink;
  /** How far the dice still have to roll, from 0 to 2. */
  readonly roll?: number;
  readonly label?: string;
  readonly number: string;
  readonly numberInk: Ink;
  /** Room is kept for this many digits, so that the words beside the number hold still. */
  readonly digits: number;
  readonly aside?: readonly string[];
  /** Its word takes the place of the aside. */
  readonly moment?: Moment;
  /** Counts up while stars twinkle. */
  readonly beat?: number;
}

/**
 * A bar in a seat's colour, to be seen from across a room. Its words are not on that colour,
 * because no colour of text reads on all six in every terminal. It is solid only with an empty line
 * under it, or it would run into the large number.
 */
export function drawBand(
  seat: Seat,
  name: string,
  rest: string,
  columns: number,
  hasGap: boolean,
): string[] {
  const words = ` ${fit(name, Math.max(4, columns - width(rest) - 5))}${rest} `;
  const cell = glyph(hasGap && hasColour() ? 'full' : 'rule');
  const bar = (length: number) => seatInk(seat)(cell.repeat(Math.max(0, length)));
  const band = fit(bar(2) + ink.strong(words) + bar(columns - width(words) - 2), columns);
  return hasGap ? [band, ''] : [band];
}

/** The moment's word, from the largest form to the smallest. The greatest moment has stars. */
function shoutsOf({ shout, mood, isGreat }: Moment, scale: number, beat = 0): string[][] {
  const scales = range(Math.min(3, scale)).map((less) => Math.min(3, scale) - less);
  return [...scales.map((each) => drawLetters(shout, each)), [shout]].map((lines) => {
    const stars = (row: number) =>
      isGreat ? [ink.atRisk(drawStars(widest(lines), row, beat))] : [];
    return [...stars(0), ...lines.map(ink[mood]), ...stars(1)];
  });
}

/** Undefined where the window is too narrow. `scale` is that of the number. */
export function drawStage(stage: Stage, columns: number, scale: number): string[] | undefined {
  const { label, moment, roll = 0 } = stage;
  const dice = drawDice(stage.dice, stage.diceInk, scale > 2);
  const number = drawLetters(stage.number, scale).map(stage.numberInk);
  const rows = Math.max(dice.length, number.length);
  const middle = (lines: readonly string[]) => [
    ...range(Math.max(0, rows - lines.length) >> 1).map(() => ''),
    ...lines,
  ];

  const labelColumn = widest(dice) + 2 + Math.min(3, scale + 1);
  const numberColumn = labelColumn + (label ? width(label) + scale : 0);
  const asideColumn = numberColumn + Math.max((4 * stage.digits - 1) * scale, widest(number)) + 3;
  if (numberColumn + widest(number) > columns) return undefined;
  const asides = moment ? shoutsOf(moment, scale, stage.beat) : [stage.aside ?? []];
  const aside = asides.find(
    (lines) => lines.length <= rows && asideColumn + widest(lines) <= columns,
  );

  let lines = dice.map((line) => spaces(2 - roll) + line);
  lines = beside(lines, middle(label ? [ink.strong(label)] : []), labelColumn);
  lines = beside(lines, middle(number), numberColumn);
  return beside(lines, middle(aside ?? []), asideColumn);
}
