// The board as text: pure functions from a scene, a time and a size to lines.
import type { Boxes } from '../../engine/index.js';
import { drawBoxes, type Size, wrap } from '../../render/index.js';
import type { Scene } from '../../session/ui.js';
import { type Motion, sinceLanding } from './motion.js';
import { drawPanelBoard } from './panel-board.js';
import { drawScorecardBoard } from './scorecard-board.js';
import { drawTally, drawTitle } from './title.js';

export const fullWidth = 119;

/** What a board shows besides its scene. */
export interface Extras {
  /** The scene that may be told of: while the dice are in the air, that is the one before. */
  readonly known: Scene;
  /** They take the place of the news. */
  readonly notes: readonly string[];
  readonly hint: readonly string[];
  readonly motion?: Motion;
}

export function drawBoard(
  scene: Scene,
  notes: readonly string[],
  size: Size,
  motion?: Motion,
): string[] {
  const { view } = scene;
  const columns = Math.min(fullWidth, size.columns);
  const known = sinceLanding(scene, motion) < 0 ? motion!.before : scene;
  const hint = known.hint && !notes.includes(known.hint) ? wrap(known.hint, columns) : [];
  const tally = drawTally(known, columns);
  // In the lowest windows the tally gives way to a line for each seat.
  const hasRoom = tally.length + scene.snapshot.players.length + 3 <= size.rows;
  const head = [drawTitle(known, columns), ...(hasRoom ? tally : [])];
  const room = { columns, rows: size.rows - head.length };
  const extras = { known, notes, hint, motion };
  const body =
    'scorecard' in view
      ? drawScorecardBoard(scene, view, extras, room)
      : drawPanelBoard(scene, view, extras, room);
  return [...head, ...body].slice(0, Math.max(0, size.rows));
}

export function drawLogin(heading: string, boxes: Boxes, { columns, rows }: Size): string[] {
  const above = wrap(heading, columns);
  const below = drawBoxes(boxes, { columns, rows: rows - above.length });
  return above.length + below.length <= rows ? [...above, ...below] : below;
}
