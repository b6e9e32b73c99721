// What lanes and a scorecard have in common.
import type { Seat } from '../../engine/index.js';
import { type Block, gap } from '../canvas/blocks.js';
import { fitName } from '../canvas/fit-names.js';
import { glyph } from '../canvas/glyphs.js';
import type { Run } from '../canvas/styled.js';
import { width } from '../canvas/width.js';

/** One way to show the scores. */
export interface ScoresForm extends Block {
  /** It leaves out nothing that is needed to see how the game went. */
  readonly showsEverything: boolean;
  /** Its last row is partly empty, so it needs no gap under it. */
  readonly endsInEmptyRow?: boolean;
  /** It has empty rows between the seats, and so looks right only with gaps around it too. */
  readonly hasGapsBetweenSeats?: boolean;
  /** Where in the block a seat's score stands. */
  readonly placeOf: (seat: Seat) => { column: number; row: number };
}

export const fitsIn = (
  { rows, hasGapsBetweenSeats, endsInEmptyRow }: ScoresForm,
  room: number,
): boolean => rows + (hasGapsBetweenSeats ? (endsInEmptyRow ? 1 : 2) : 0) <= room;

/** With a gap above and below, as far as there is room. */
export function withGaps(scores: ScoresForm, room: number): Block[] {
  const spareRows = room - scores.rows;
  const [first, second] = [gap(Number(spareRows >= 1)), gap(Number(spareRows >= 2))];
  return scores.endsInEmptyRow ? [first, scores, second] : [second, scores, first];
}

export interface SeatLabel {
  readonly seat: Seat;
  readonly name: string;
  readonly otherNames?: readonly string[];
  /** A word or two about who this is, such as which computer. */
  readonly remark?: string;
  /** Games won in the series. */
  readonly wins: number;
  readonly isNext: boolean;
}

/** The cells that the pointer takes before a name. */
export const pointerWidth = 2;

/** A mark for each win, or one mark and the number where they would not fit. */
export function winMarksOf({ wins }: SeatLabel, columns: number): string {
  return wins <= Math.max(2, columns) ? glyph('win').repeat(wins) : `${glyph('win')}${wins}`;
}

/** The pointer and the name, in the seat's colour. `after` is never cut. */
export function pointerAndName(label: SeatLabel, columns: number, after = ''): Run[] {
  const { seat, name, otherNames, isNext } = label;
  const pointer = isNext ? glyph('pointer') : ' ';
  const room = Math.max(2, columns - pointerWidth - width(after));
  const fitted = fitName({ text: name, seat, otherNames }, room);
  return [{ text: `${pointer} ${fitted}${after}`, seat, bold: true }];
}

/**
 * Each seat's name, remark and marks on one line. The remark and then the marks give way before a name
 * does. The marks go from all seats together, since a seat without any would seem to have no wins.
 */
export function oneLineNames(labels: readonly SeatLabel[], columns: number): Run[][] {
  const fits = ({ name }: SeatLabel, after: string) =>
    pointerWidth + width(name + after) <= columns;
  const marksIn = (room: number) =>
    labels.map((label) => (label.wins > 0 ? ` ${winMarksOf(label, room)}` : ''));
  const allMarks = [marksIn(5), marksIn(0)].find((form) =>
    form.every((marks, at) => marks === '' || fits(labels[at]!, marks)),
  );
  return labels.map((label, at) => {
    const marks = allMarks?.[at] ?? '';
    const withRemark = ` (${label.remark})${marks}`;
    return pointerAndName(
      label,
      columns,
      label.remark && fits(label, withRemark) ? withRemark : marks,
    );
  });
}
