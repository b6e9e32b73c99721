// The board of a game that is over.
import { championOf, peopleAmong, scoresOf } from '../../engine/index.js';
import {
  type Banner,
  drawBanner,
  drawPanels,
  fitPhrase,
  flow,
  ink,
  seatInk,
  type Size,
  wrapAll,
} from '../../render/index.js';
import { resultLines, type Scene } from '../../session/ui.js';
import { fullWidth } from './drawing.js';
import { beatAt, pictureAt } from './motion.js';
import { drawTally, drawTitle } from './title.js';

function bannerOf(scene: Scene, time?: number): Banner {
  const { snapshot, watching } = scene;
  const { setup, state, players } = snapshot;
  const { winner } = setup.game.rules.result(state);
  const lines = resultLines(scene);
  if (winner === null) return { word: 'Draw', lines, paint: ink.none };
  const paint = seatInk(winner);
  if (!watching && championOf(snapshot) !== undefined)
    return { word: 'Champion', lines, paint, beat: beatAt(time) };
  // Nobody at the table feels like celebrating.
  if (players[winner]!.strategy && peopleAmong(players) > 0)
    return { word: 'I win!', lines, paint };
  return { word: 'Winner', lines, paint, beat: beatAt(time) };
}

/** From the richest form to the barest, the first that fits. `time` is that of the celebration. */
export function drawEnding(scene: Scene, size: Size, time?: number): string[] {
  const columns = Math.min(fullWidth, size.columns);
  const { rows } = size;
  const { snapshot, view } = scene;
  const banner = bannerOf(scene, time);
  const title = [drawTitle(scene, columns)];
  const { scores: points } = snapshot.setup.game.rules.result(snapshot.state);
  const ranked = scoresOf(snapshot).sort((a, b) => points[b.seat!]! - points[a.seat!]!);
  const scores = fitPhrase(ranked, columns, 4);
  const tally = drawTally(scene, columns);
  const facts = [
    ...scores,
    ...wrapAll(flow(view.highlights(snapshot), columns), columns),
    ...tally,
  ];
  const panels = drawPanels(
    pictureAt(scene).panels.map((panel) => ({ ...panel, active: false })),
    columns,
    true,
    false,
  );
  const at = (scale: number) => drawBanner(banner, columns, scale);
  const bare = wrapAll(banner.lines, columns).map(ink.strong);
  const forms = [
    [title, panels, columns >= 100 ? at(3) : undefined, facts],
    [title, panels, at(2), facts],
    [title, at(2), facts],
    [title, at(1), facts],
    [at(0), facts],
    [at(0), scores, tally],
    [bare, scores],
  ];
  const form = forms.find((parts) => parts.every(Boolean) && parts.flat().length <= rows) ?? [bare];
  return form.flatMap((part) => part!);
}
