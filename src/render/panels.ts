// Everybody's points: a panel each for two seats, a race for more, or a line each.
import { type Panel, range, type Seat } from '../engine/index.js';
import { box, boxMargin } from './box.js';
import { progressBar } from './charts.js';
import { drawLetters } from './letters.js';
import { ink, seatInk } from './colours.js';
import { glyph } from './glyphs.js';
import { beside, fit, padEnd, padStart, type Size, widest, width } from './text.js';

export interface SeatPanel extends Panel {
  readonly seat: Seat;
  readonly name: string;
  readonly active: boolean;
  /** A few words at the right. */
  readonly status?: string;
}

const statusRoom = 13;
/** Any narrower, and two names would look alike. */
const narrowestPanel = 16;

function title({ name, seat, active }: SeatPanel, room: number, indent = '  '): string {
  const fitted = fit(name, Math.max(1, room - 2));
  return seatInk(seat)(active ? `${glyph('pointer')} ${fitted}` : indent + fitted);
}

const barOf = ({ score, atRisk = 0, headStart = 0, goal, seat }: SeatPanel, columns: number) =>
  progressBar(score / goal, atRisk / goal, columns, seatInk(seat), headStart / goal);

function sideBySide(panels: readonly SeatPanel[], columns: number, isLarge: boolean) {
  const inner = Math.floor((columns - 1) / 2) - boxMargin;
  const contents = panels.map((panel) => {
    const { label, score, status = '' } = panel;
    const head = isLarge
      ? beside(['', label], drawLetters(`${score}`, 1).map(seatInk(panel.seat)), label.length + 2)
      : [ink.strong(`${label} ${score}`)];
    const statusColumn = Math.max(widest(head) + 2, inner - width(status));
    return [...beside(head, isLarge ? ['', status] : [status], statusColumn), barOf(panel, inner)];
  });
  if (Math.max(narrowestPanel, widest(contents.flat())) > inner) return undefined;
  const [left = [], right = []] = panels.map((panel, seat) =>
    box(
      contents[seat]!,
      inner,
      panel.active ? seatInk(seat) : ink.faint,
      title(panel, inner - 2, ''),
    ),
  );
  return beside(left, right, columns - inner - boxMargin);
}

function race(panels: readonly SeatPanel[], columns: number, isLarge: boolean) {
  const inner = columns - boxMargin;
  const names = panels.map((panel) => title(panel, Math.min(22, Math.floor(inner / 4))));
  const digits = widest(panels.flatMap(({ score, goal }) => [`${score}`, `${goal}`]));
  const heads = panels.map(
    ({ score }, seat) =>
      `${padEnd(names[seat]!, widest(names))}  ${ink.strong(padStart(`${score}`, digits))}  `,
  );
  const statuses = panels.map(({ status = '' }) => status);
  const track = inner - widest(heads) - 2 - Math.max(statusRoom, widest(statuses));
  if (track < 8) return undefined;
  const rows = panels.map(
    (panel, seat) => `${heads[seat]}${barOf(panel, track)}  ${statuses[seat]}`,
  );
  return box(isLarge ? rows.flatMap((row) => ['', row]).slice(1) : rows, inner, ink.faint);
}

/** Undefined where the window is too narrow. */
export const drawPanels = (
  panels: readonly SeatPanel[],
  columns: number,
  isLarge: boolean,
): string[] | undefined =>
  (panels.length === 2 ? sideBySide(panels, columns, isLarge) : undefined) ??
  race(panels, columns, isLarge);

/** For the smallest windows: a line for each seat, or for each two. */
export function drawBriefs(panels: readonly SeatPanel[], { columns, rows }: Size): string[] {
  const across = panels.length > Math.max(2, rows) ? 2 : 1;
  const cell = Math.floor(columns / across);
  const scores = panels.map(
    ({ score, atRisk }) => ink.strong(`${score}`) + (atRisk ? ` +${atRisk}` : ''),
  );
  const names = panels.map((panel) => title(panel, cell - across - widest(scores)));
  const cells = names.map((name, seat) => `${padEnd(name, widest(names))} ${scores[seat]}`);
  return range(Math.ceil(panels.length / across)).map((row) =>
    cells
      .slice(across * row, across * (row + 1))
      .map((text) => padEnd(text, cell))
      .join('')
      .trimEnd(),
  );
}
