// Where everybody stands in a race: a lane for each seat, with its score and a track to the goal.
import { halfOf, range } from '../../common/index.js';
import type { Lane } from '../../view/index.js';
import { glyph } from '../canvas/glyphs.js';
import type { Grid } from '../canvas/grid.js';
import { largeDigits } from '../canvas/letters.js';
import { seatColour } from '../canvas/palette.js';
import { type Run, widthOf } from '../canvas/styled.js';
import { cutStartToFit, cutToFit, widest, width } from '../canvas/width.js';
import { cellsFor } from '../reports/bars.js';
import {
  oneLineNames,
  pointerAndName,
  pointerWidth,
  type ScoresForm,
  type SeatLabel,
  winMarksOf,
} from './seat-labels.js';

export interface SeatLane extends Lane, SeatLabel {
  /** This is set for the turn that won the game, whose dice the note then lists. */
  readonly showsThrows?: boolean;
}

/** This is room for "last turn: lost 100". It is always kept, so that the tracks hold still. */
const noteWidth = 19;
const shortestTrack = 6;
/** The columns between a track and its note. */
const noteGap = 2;

function drawTrack(grid: Grid, { score, hand = 0, headStart = 0, goal, seat }: SeatLane): void {
  const cells = (points: number) => cellsFor(points / goal, grid.columns);
  const [given, banked, reached] = [
    cells(Math.min(score, headStart)),
    cells(score),
    cells(score + hand),
  ];
  for (const row of range(grid.rows)) {
    grid.write(banked, row, [{ text: glyph('half').repeat(reached - banked), seat }]);
    grid.write(reached, row, [{ text: glyph('dot').repeat(grid.columns - reached), faint: true }]);
  }
  // A head start is the same bar at half its height.
  grid.fill(0, grid.rows, given, grid.rows, seatColour(seat));
  grid.fill(given, 0, banked - given, 2 * grid.rows, seatColour(seat));
}

/** Gives the note beside a lane. That is the last turn, or before that any head start. */
function noteOn({ lastTurn, showsThrows, headStart }: SeatLane, columns: number): string {
  if (!lastTurn) return headStart ? `head start ${headStart}` : '';
  const { throws, outcome } = lastTurn;
  const room = columns - width(`last turn: , ${outcome}`);
  return `last turn: ${showsThrows && room > 2 ? `${cutStartToFit(throws, room)}, ` : ''}${outcome}`;
}

/** A note is faint, unless it is about the winning turn. */
const styledNote = (text: string, { showsThrows }: SeatLane): Run[] => [
  { text, faint: !showsThrows },
];

/**
 * Gives the digits to keep for a score. A score can pass the goal, but room for one more digit
 * would mostly stand empty.
 */
const digitsIn = (lanes: readonly SeatLane[]) =>
  widest(lanes.flatMap(({ score, goal }) => [`${score}`, `${goal}`]));

/** Lanes with their scores in large digits, each dot of which is `dotSize` pixels wide. */
function largeLanes(lanes: readonly SeatLane[], columns: number, dotSize: number, spacing: number) {
  const rows = 3 * dotSize;
  const digitsWidth = largeDigits('0'.repeat(digitsIn(lanes)), dotSize).columns;
  const labels = lanes.flatMap(({ name, remark = '' }) => [name, remark]);
  const nameWidth = pointerWidth + Math.min(Math.floor(columns / 5), Math.max(6, widest(labels)));
  const trackColumn = nameWidth + 2 + digitsWidth + 1 + 2 * dotSize;
  // Words such as "88 banked, 12 in hand" and the note must both fit above the track.
  if (columns - trackColumn < 22 * dotSize + noteWidth) return [];

  function drawLane(grid: Grid, lane: SeatLane) {
    const { score, label, hand, goal, seat, remark } = lane;
    const top = dotSize - 1;
    const room = nameWidth - pointerWidth;
    const under: Run[] = [
      { text: winMarksOf(lane, room), seat },
      { text: cutToFit(remark ?? '', room), faint: true },
    ];
    grid.write(0, top, pointerAndName(lane, nameWidth));
    under
      .filter(({ text }) => text)
      .forEach((run, index) => grid.write(pointerWidth, top + 1 + index, [run]));
    const digits = largeDigits(`${score}`, dotSize);
    digits.draw(grid, nameWidth + 2 + digitsWidth - digits.columns, 0, seatColour(seat));

    const right = grid.area(trackColumn, top, columns - trackColumn, rows);
    const standing = `${score} ${label}${hand ? `, ${hand} in hand` : ''}`;
    right.write(0, 0, [{ text: standing, bold: true }]);
    const note = noteOn(lane, right.columns - standing.length - 2);
    if (standing.length + note.length < right.columns) right.writeRight(0, styledNote(note, lane));
    drawTrack(right.area(0, 1, right.columns - `${goal}`.length - 1, dotSize), lane);
    right.writeRight(dotSize, `${goal}`);
  }
  const rowsPerLane = rows + spacing;
  return {
    rows: lanes.length * rowsPerLane - spacing,
    showsEverything: true,
    endsInEmptyRow: true,
    hasGapsBetweenSeats: spacing > 0,
    draw: (grid: Grid) =>
      lanes.forEach((lane, index) =>
        drawLane(grid.area(0, index * rowsPerLane, columns, rows), lane),
      ),
    placeOf: (seat: number) => ({ column: trackColumn, row: seat * rowsPerLane + dotSize }),
  };
}

/** Lays out each lane's name and score within these columns, at the same widths for all. */
function namesAndScores(lanes: readonly SeatLane[], columns: number) {
  const [digits, handDigits] = [
    digitsIn(lanes),
    Math.max(2, widest(lanes.map(({ hand }) => `${hand ?? 0}`))),
  ];
  // The points are written as " 88 +12".
  const pointsWidth = 1 + digits + 2 + handDigits;
  const names = oneLineNames(lanes, columns - pointsWidth);
  const nameWidth = Math.max(...names.map(widthOf));
  return {
    nameWidth,
    width: nameWidth + pointsWidth,
    draw(grid: Grid, index: number) {
      const { score, hand } = lanes[index]!;
      grid.write(0, 0, names[index]!);
      grid.write(nameWidth + 1, 0, [
        { text: `${score}`.padStart(digits), bold: true },
        { text: hand ? ` +${hand}` : '' },
      ]);
    },
  };
}

/** Lanes of one line each. A narrow window drops the note on the last turn, and then the track. */
function lineLanes(lanes: readonly SeatLane[], columns: number, spacing: number): ScoresForm {
  // Names and scores may take about two fifths of the line, and more of a short one.
  const labelRoom = Math.min(columns, Math.max(21, Math.floor(0.42 * columns)));
  const labels = namesAndScores(lanes, labelRoom);
  const spare = columns - labels.width - 1;
  // A note that lists dice may take half of the rest, or 28 columns, as long as a track is left.
  const noteRoom = Math.min(spare - shortestTrack - 2 * noteGap, Math.max(28, halfOf(spare)));
  const notes = lanes.map((lane) => noteOn(lane, noteRoom));
  const notesWidth = Math.max(noteWidth, widest(notes)) + noteGap;
  const hasNotes = spare - notesWidth >= shortestTrack;
  function drawLane(grid: Grid, lane: SeatLane, index: number) {
    labels.draw(grid, index);
    const track = spare - (hasNotes ? notesWidth : 0);
    if (track >= shortestTrack) drawTrack(grid.area(labels.width + 1, 0, track, 1), lane);
    if (hasNotes) grid.write(columns - notesWidth + noteGap, 0, styledNote(notes[index]!, lane));
  }
  const rowsPerLane = 1 + spacing;
  return {
    rows: lanes.length * rowsPerLane - spacing,
    showsEverything: true,
    hasGapsBetweenSeats: spacing > 0,
    draw: (grid) =>
      lanes.forEach((lane, index) =>
        drawLane(grid.area(0, index * rowsPerLane, columns, 1), lane, index),
      ),
    placeOf: (seat) => ({ column: labels.nameWidth + 1, row: seat * rowsPerLane }),
  };
}

/** Names and scores alone, with two seats on a line, for the lowest windows. */
function pairedLanes(lanes: readonly SeatLane[], columns: number): ScoresForm {
  const half = halfOf(columns);
  const labels = namesAndScores(lanes, half);
  return {
    rows: Math.ceil(lanes.length / 2),
    showsEverything: false,
    draw: (grid) =>
      lanes.forEach((_, index) =>
        labels.draw(grid.area((index % 2) * half, halfOf(index), half, 1), index),
      ),
    placeOf: (seat) => ({ column: (seat % 2) * half + labels.nameWidth + 1, row: halfOf(seat) }),
  };
}

/** Gives the ways to show the lanes at this width, from the largest to the smallest. */
export const laneForms = (lanes: readonly SeatLane[], columns: number): ScoresForm[] =>
  [
    largeLanes(lanes, columns, 2, 0),
    largeLanes(lanes, columns, 1, 1),
    largeLanes(lanes, columns, 1, 0),
    lineLanes(lanes, columns, 1),
    lineLanes(lanes, columns, 0),
    lanes.length > 2 ? pairedLanes(lanes, columns) : [],
  ].flat();
