// The board as text: pure functions from a scene, a time and a size to lines.
import { type Boxes, type Snapshot, thrownIn } from '../../engine/index.js';
import {
  box,
  boxMargin,
  drawBand,
  drawBoxes,
  drawBriefs,
  drawPanels,
  drawStage,
  fit,
  ink,
  padEnd,
  seatInk,
  type Size,
  tinted,
  who,
  widest,
  wrap,
  wrapAll,
} from '../../render/index.js';
import { newsOf, type Scene } from '../../session/ui.js';
import { airTime, pictureAt } from './motion.js';
import { drawTally, drawTitle } from './title.js';

export const fullWidth = 119;
/** Kept free even when there is less to say, so that the buttons hold still. */
const messageRows = 2;
const recentTurns = { least: 2, most: 8 };

/** From the richest to the barest. The first that fits is drawn. A scale of 0 has no stage. */
const layouts = [
  { scale: 4, details: true, large: true, gap: true },
  { scale: 4, details: true, gap: true },
  { scale: 2, details: true, gap: true },
  { scale: 2, details: true },
  { scale: 2, details: false },
  { scale: 1, details: false },
  { scale: 0, details: true },
  { scale: 0, details: false },
];

/** The line of a step that ended a turn. */
function drawTurnLine(scene: Scene): string | undefined {
  const { players, last } = scene.snapshot;
  const news = newsOf(scene);
  if (!last || news?.turnLine === undefined) return undefined;
  const names = players.map(({ name }) => fit(name, 20));
  return `${padEnd(seatInk(last.seat)(names[last.seat]!), widest(names))}  ${news.turnLine}`;
}

function drawRecentTurns({ snapshot, view }: Scene, columns: number, count: number): string[] {
  const lines: string[] = [];
  for (
    let at: Snapshot | undefined = snapshot;
    at?.entry && lines.length < count;
    at = at.previous
  ) {
    const line = 'move' in at.entry && drawTurnLine({ snapshot: at, view });
    if (line) lines.unshift(line);
  }
  while (lines.length < count) lines.push('');
  return box(lines, columns - boxMargin, ink.faint, ink.faint('Recent turns'));
}

/** A motion, by the scene that it started from and the time since. */
export interface Motion {
  readonly before: Scene;
  readonly time: number;
}

const isInAir = ({ snapshot }: Scene, motion?: Motion): motion is Motion =>
  motion !== undefined && motion.time < airTime(snapshot);

/** `notes` take the place of the news, and the rest shrinks to make room for them. */
export function drawBoard(
  scene: Scene,
  notes: readonly string[],
  size: Size,
  motion?: Motion,
): string[] {
  const columns = Math.min(fullWidth, size.columns);
  const { panels, stage } = pictureAt(scene, motion?.time);
  const known = isInAir(scene, motion) ? motion.before : scene;
  const { snapshot, view, hint } = known;
  const news = newsOf(known);

  let told = news ? tinted(news).join(' ') : view.situation(snapshot);
  if (known !== scene)
    told = `${who(snapshot, stage.seat)} throws the ${thrownIn(scene.snapshot).length > 1 ? 'dice' : 'die'}...`;
  const words = wrapAll(notes.length > 0 ? notes : [told], columns);
  while (words.length < messageRows) words.push('');
  if (hint && !notes.includes(hint)) words.push(...wrap(hint, columns));

  const head = [drawTitle(known, columns), ...drawTally(known, columns)];
  for (const { scale, details, large = false, gap } of layouts) {
    if (scale > 2 && columns < 100) continue;
    const top = drawPanels(panels, columns, details, large);
    const bottom = scale > 0 ? drawStage(stage, columns, scale) : [];
    if (!top || !bottom) continue;
    const band = scale > 0 ? [drawBand(stage, columns), ...(gap ? [''] : [])] : [];
    const parts = [head, top, band, bottom, gap ? [''] : [], words];
    const spare = size.rows - parts.flat().length;
    // The border of the recent turns takes two rows. The largest dice give way to them.
    const turns = Math.min(recentTurns.most, spare - 2);
    if (turns >= recentTurns.least)
      return parts.toSpliced(2, 0, drawRecentTurns(known, columns, turns)).flat();
    if (spare >= 0 && scale <= 2) return parts.flat();
  }
  const briefs = drawBriefs(panels, { columns, rows: size.rows - head.length - words.length });
  const top = [
    ...(head.length + briefs.length + 2 <= size.rows ? head : head.slice(0, 1)),
    ...briefs,
  ];
  const lowest = drawStage(stage, columns, 1);
  const fits = lowest && top.length + lowest.length + words.length <= size.rows;
  return [...top, ...(fits ? lowest : []), ...words].slice(0, Math.max(0, size.rows));
}

export function drawLogin(heading: string, boxes: Boxes, { columns, rows }: Size): string[] {
  const above = wrap(heading, columns);
  const below = drawBoxes(boxes, { columns, rows: rows - above.length });
  return above.length + below.length <= rows ? [...above, ...below] : below;
}
