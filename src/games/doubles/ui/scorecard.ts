// One scorecard for both players, with the rounds side by side.
import { range, type Seat, signed, type Size, type Snapshot } from '../../../engine/index.js';
import {
  appearance,
  box,
  boxMargin,
  fit,
  glyph,
  ink,
  padEnd,
  padStart,
  seatInk,
  who,
  widest,
} from '../../../render/index.js';
import {
  bySeat,
  type Card,
  type Doubles,
  type Pair,
  rounds,
  rules,
  stopAfter,
  type Throw,
  tiebreakRounds,
  totalOf,
} from '../rules.js';
import { moodOf } from './news.js';

/** A way to draw each throw, in cells of one size. */
interface Form {
  readonly width: number;
  readonly height: number;
  cell(dice: string, points: string, total: string): string[];
}

/** From the fullest to the smallest. */
const forms: Form[] = [
  {
    width: 8,
    height: 2,
    cell: (dice, points, total) => [`${dice} ${points}`, total],
  },
  { width: 4, height: 3, cell: (dice, points, total) => [dice, points, total] },
  { width: 4, height: 1, cell: (_dice, _points, total) => [total] },
];
const shortestName = 6;
const longestName = 20;

/** A heading, and under it the lines of both seats. */
function columnOf(heading: string, cells: Pair<string[]>, { height }: Form): string[] {
  const lines = [
    ink.faint(heading),
    ...cells.flatMap((cell) => range(height).map((row) => cell[row] ?? '')),
  ];
  return lines.map((line) => padStart(line, widest(lines)));
}

/** The running total has the seat's colour, which tells one player's rows from the other's. */
function cellOf({ faces, points, total }: Throw, seat: Seat, form: Form): string[] {
  const paint = ink[moodOf({ faces, points, total }) ?? 'none'];
  return form.cell(faces.join(' '), paint(signed(points)), seatInk(seat)(`=${total}`));
}

function columnsOf({ state }: Snapshot<Doubles>, form: Form): string[][] {
  const isWide = form.width > 4;
  function part(cards: Pair<Card>, length: number, prefix: string, canStop: boolean) {
    const throws = range(length).map((round) => {
      const cells = bySeat((seat) => {
        const card = cards[seat];
        const hasJustStopped =
          canStop && round === card.length && stopAfter(card.at(-1), state.house);
        if (card[round]) return cellOf(card[round], seat, form);
        return hasJustStopped ? [ink.faint(isWide ? 'stopped' : 'stop')] : [];
      });
      return columnOf(`${prefix}${round + 1}`.padStart(form.width), cells, form);
    });
    return [
      ...throws,
      columnOf(
        'Total',
        bySeat((seat) => [ink.strong(`${totalOf(cards[seat])}`)]),
        form,
      ),
    ];
  }
  return [
    ...part(state.cards, rounds, isWide ? 'Round ' : 'R', true),
    ...(state.tiebreaker
      ? part(state.tiebreaker, tiebreakRounds, isWide ? 'Tie ' : 'Tie', false)
      : []),
  ];
}

/** The pointer is on the player who throws next. */
function nameOf({ state, players }: Snapshot<Doubles>, seat: Seat, room: number): string {
  const pointer = rules.turn(state) === seat ? glyph('pointer') : ' ';
  return seatInk(seat)(`${pointer} ${fit(players[seat]!.name, room)}`);
}

/** Spreads the columns over the width. Undefined if they do not fit. */
function drawGrid(snapshot: Snapshot<Doubles>, form: Form, width: number): string[] | undefined {
  const columns = columnsOf(snapshot, form);
  const spare = width - columns.reduce((used, column) => used + widest(column), 0);
  // A cell with a space in it needs a wider gap, or it would run into the next.
  const leastGap = form.height === 2 ? 2 : 1;
  const room = Math.min(longestName, spare - leastGap * columns.length - 2);
  if (room < shortestName) return undefined;
  const names = [
    '',
    ...[0, 1].flatMap((seat) =>
      range(form.height).map((row) => (row === 0 ? nameOf(snapshot, seat, room) : '')),
    ),
  ];
  const gap = Math.floor((spare - widest(names)) / columns.length);
  const nameWidth = spare - gap * columns.length;
  return names.map((name, row) =>
    [padEnd(name, nameWidth), ...columns.map((column) => column[row])]
      .join(' '.repeat(gap))
      .trimEnd(),
  );
}

function drawTotals(snapshot: Snapshot<Doubles>, columns: number): string[] {
  const { cards, tiebreaker } = snapshot.state;
  const totals = bySeat(
    (seat) =>
      `${totalOf(cards[seat])}${tiebreaker ? `, tiebreak ${totalOf(tiebreaker[seat])}` : ''}`,
  );
  const names = bySeat((seat) => nameOf(snapshot, seat, columns - widest(totals) - 3));
  return names.map((name, seat) => `${padEnd(name, widest(names))} ${ink.strong(totals[seat]!)}`);
}

/** For a screen reader: a sentence for each round, and one for the totals. */
function sentencesOf(snapshot: Snapshot<Doubles>): string[] {
  function part(cards: Pair<Card>, round: string, totals: string): string[] {
    const told = (seat: Seat, thrown?: Throw) =>
      thrown
        ? `${who(snapshot, seat)} threw ${thrown.faces.join(' and ')} for ${thrown.points}, total ${thrown.total}.`
        : [];
    return [
      ...range(Math.max(cards[0].length, cards[1].length)).map(
        (at) =>
          `${round} ${at + 1}: ${cards.flatMap((card, seat) => told(seat, card[at])).join(' ')}`,
      ),
      `${totals}: ${cards.map((card, seat) => `${who(snapshot, seat)} ${totalOf(card)}`).join(', ')}.`,
    ];
  }
  const { cards, tiebreaker } = snapshot.state;
  return [
    ...part(cards, 'Round', 'Final scores'),
    ...(tiebreaker ? part(tiebreaker, 'Tiebreaker round', 'Tiebreaker') : []),
  ];
}

export function scorecard(snapshot: Snapshot<Doubles>, { columns, rows }: Size): string[] {
  if (appearance.plain) return sentencesOf(snapshot);
  for (const form of forms) {
    const inner = drawGrid(snapshot, form, columns - boxMargin);
    if (inner && inner.length + 2 <= rows) return box(inner, columns - boxMargin, ink.faint);
    const bare = drawGrid(snapshot, form, columns);
    if (bare && bare.length <= rows) return bare;
  }
  return drawTotals(snapshot, columns);
}
