import { inFull, isOver, scoresOf } from '../../engine/index.js';
import { ink, type Size } from '../../render/index.js';
import { describeFirstWin, resultLines, type Scene } from '../../session/ui.js';
import { drawEnding } from './ending.js';

/** What a game leaves in the shell: its seed, and its result or where it stood. */
export function drawSummary(scene: Scene, { columns, rows }: Size): string[] {
  const { snapshot, view, watching } = scene;
  const { settings, seed } = snapshot.setup;
  // The command of a demo or a replay ends with its game, so the banner would be gone at once.
  if (watching && !watching.canLeave && isOver(snapshot))
    return drawEnding(scene, { columns, rows: rows - 3 });
  return [
    `${view.heading(settings)}: ${inFull(scoresOf(snapshot))}.`,
    `Seed: ${seed}`,
    ...('scorecard' in view
      ? view.scorecard(snapshot, { columns: Math.min(79, columns), rows: Infinity })
      : []),
    ...(isOver(snapshot)
      ? [...resultLines(scene), ...describeFirstWin(scene)].map(ink.strong)
      : [`Unfinished. ${view.situation(snapshot)}`]),
  ];
}
