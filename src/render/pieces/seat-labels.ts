// The names and marks of the seats, which lanes and a scorecard both have.
import { endsInDigit } from '../../common/index.js';
import type { Seat } from '../../engine/index.js';
import { type Block, gap } from '../canvas/blocks.js';
import { fitName } from '../canvas/fit-names.js';
import { glyph } from '../canvas/glyphs.js';
import type { Run } from '../canvas/styled.js';
import { width } from '../canvas/width.js';

/** One way to show the scores. */
export interface ScoresForm extends Block {
  /** Whether this form shows all that is needed to see how the game went. */
  readonly showsEverything: boolean;
  /** Whether its last row is mostly empty, so that it needs no gap under it. */
  readonly endsInEmptyRow?: boolean;
  /** Whether it has empty rows between the seats. If so, it needs gaps around it too. */
  readonly hasGapsBetweenSeats?: boolean;
  /** Gives the place in the block where a seat's score stands. */
  readonly placeOf: (seat: Seat) => { column: number; row: number };
}

export const fitsIn = (
  { rows, hasGapsBetweenSeats, endsInEmptyRow }: ScoresForm,
  room: number,
): boolean => rows + (hasGapsBetweenSeats ? (endsInEmptyRow ? 1 : 2) : 0) <= room;

/** Puts a gap above and below the scores, as far as there is room. */
export function withGaps(scores: ScoresForm, room: number): Block[] {
  const spareRows = room - scores.rows;
  const [first, second] = [gap(spareRows >= 1 ? 1 : 0), gap(spareRows >= 2 ? 1 : 0)];
  return scores.endsInEmptyRow ? [first, scores, second] : [second, scores, first];
}

export interface SeatLabel {
  readonly seat: Seat;
  readonly name: string;
  readonly otherNames?: readonly string[];
  /** A word or two about who this is, such as which computer. */
  readonly remark?: string;
  /** The games that they have won in the series. */
  readonly wins: number;
  readonly isNext: boolean;
}

/** The cells that the pointer takes before a name. */
export const pointerWidth = 2;

/** Gives a mark for each win, or one mark and the number if they would not all fit. */
export function winMarksOf({ wins }: SeatLabel, columns: number): string {
  return wins <= Math.max(2, columns) ? glyph('win').repeat(wins) : `${glyph('win')}${wins}`;
}

/** Gives the pointer and the name in the seat's colour. The name may be cut, but not `after`. */
export function pointerAndName(label: SeatLabel, columns: number, after = ''): Run[] {
  const { seat, name, otherNames, isNext } = label;
  const pointer = isNext ? glyph('pointer') : ' ';
  const room = Math.max(2, columns - pointerWidth - width(after));
  const fitted = fitName({ text: name, seat, otherNames }, room);
  return [{ text: `${pointer} ${fitted}${after}`, seat, bold: true }];
}

/**
 * Puts each seat's name, remark and marks on one line. If that is too long, the remark is dropped,
 * then the marks, and only then is the name cut. The marks are dropped from all seats together,
 * since a seat without any would seem to have no wins.
 */
export function oneLineNames(labels: readonly SeatLabel[], columns: number): Run[][] {
  const fits = ({ name }: SeatLabel, after: string) =>
    pointerWidth + width(name + after) <= columns;
  const marksIn = (room: number) =>
    labels.map((label) => (label.wins > 0 ? ` ${winMarksOf(label, room)}` : ''));
  const allMarks = [marksIn(5), marksIn(0)].find((form) =>
    form.every((marks, index) => marks === '' || fits(labels[index]!, marks)),
  );
  return labels.map((label, index) => {
    // With no marks after it, a name such as Player 1 would run into its figures.
    const marks = allMarks?.[index] || (endsInDigit(label.name) ? ' ' : '');
    const withRemark = ` (${label.remark})${marks}`;
    return pointerAndName(
      label,
      columns,
      label.remark && fits(label, withRemark) ? withRemark : marks,
    );
  });
}
