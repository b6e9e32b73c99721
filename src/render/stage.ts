// The place of whoever has the dice: the dice, and the number at stake.
import { type Face, type Moment, range, type Seat, type Stake } from '../engine/index.js';
import { drawDice } from './dice.js';
import { drawLetters, drawStars } from './letters.js';
import { hasColour, type Ink, ink, seatInk } from './colours.js';
import { glyph } from './glyphs.js';
import { beside, fit, padEnd, spaces, widest, width } from './text.js';

export interface Stage extends Stake {
  readonly seat: Seat;
  readonly name: string;
  readonly dice: readonly (Face | null)[];
  readonly diceInk: Ink;
  /** How far the dice still have to roll, from 0 to 2. */
  readonly roll: number;
  readonly moment?: Moment;
  /** Counts up while stars twinkle. */
  readonly beat: number;
}

/** Whose turn it is, to be seen from across a room. */
export function drawBand({ seat, name, caption }: Stage, columns: number): string {
  const rest = `'s turn${caption && width(caption) + 22 <= columns ? `: ${caption}` : ''} `;
  const words = ` ${glyph('pointer')} ${fit(name, columns - width(rest) - 5)}${rest}`;
  if (hasColour())
    return seatInk(seat)(
      ink.band(ink.strong(`${padEnd(` ${words}`, columns - 2)}${glyph('pip')} `)),
    );
  return glyph('rule') + words + glyph('rule').repeat(Math.max(0, columns - width(words) - 1));
}

const middle = (lines: readonly string[], rows: number) => [
  ...Array<string>(Math.max(0, Math.floor((rows - lines.length) / 2))).fill(''),
  ...lines,
];

/** Undefined where the window is too narrow. `scale` is that of the number. */
export function drawStage(stage: Stage, columns: number, scale: number): string[] | undefined {
  const { moment, roll, beat } = stage;
  const dice = drawDice(stage.dice, stage.diceInk, scale > 2);
  const left = dice.map((line) => spaces(2 - roll) + line);
  const column = widest(dice) + 5;
  const paint = moment ? ink[moment.mood] : seatInk(stage.seat);
  const number = drawLetters(`${stage.number}`, scale).map(paint);
  const rows = Math.max(dice.length, number.length);
  if (column + widest(number) > columns) return undefined;

  const shouts = moment
    ? range(Math.min(3, scale))
        .reverse()
        .map((less) => drawLetters(moment.shout, less + 1))
    : [];
  const great = moment?.isGreat && shouts.find((lines) => column + widest(lines) <= columns);
  if (great) {
    const margin = Math.floor((columns - column - widest(great)) / 2) - 1;
    const stars = (row: number) => ink.atRisk(drawStars(margin, row, beat));
    return beside(
      left,
      middle(
        great.map((line, row) =>
          `${stars(row)} ${paint(line)} ${stars(row + rows)}`.slice(margin < 0 ? 1 : 0).trimEnd(),
        ),
        rows,
      ),
      column,
    );
  }
  // Room for three digits, so that the words hold still as the number grows.
  const asideColumn = column + Math.max(11 * scale, widest(number)) + 3;
  const words = moment
    ? [...shouts, [ink.strong(moment.shout)]].map((lines) => lines.map(paint))
    : [stage.aside ?? []];
  const aside = words.find((lines) => asideColumn + widest(lines) <= columns);
  return beside(beside(left, middle(number, rows), column), middle(aside ?? [], rows), asideColumn);
}
