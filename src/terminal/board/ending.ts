// The board of a game that is over.
import { nameAt, peopleAmong, resultOf, scoresOf } from '../../engine/index.js';
import {
  type Banner,
  drawBanner,
  drawPanels,
  firstThatFits,
  fit,
  fitPhrase,
  flow,
  ink,
  seatInk,
  type Size,
  wrapAll,
} from '../../render/index.js';
import { describeFirstWin, highlightsOf, resultLines, type Scene } from '../../session/ui.js';
import { fullWidth } from './drawing.js';
import { beatAt } from './motion.js';
import { panelsOf } from './panel-board.js';
import { drawTally, drawTitle } from './title.js';

function bannerOf(scene: Scene, time?: number): Banner {
  const { snapshot, firstWin } = scene;
  const { winner } = resultOf(snapshot);
  const lines = resultLines(scene);
  if (winner === null) return { name: 'Draw', lines, paint: ink.none };
  // When the computer has beaten the people at the table, nobody feels like celebrating.
  const hasStars = !snapshot.players[winner]!.strategy || peopleAmong(snapshot.players) === 0;
  const beat = hasStars ? beatAt(time) : undefined;
  const name = nameAt(snapshot, winner);
  const banner = { name, verb: 'wins', lines, paint: seatInk(winner), beat };
  if (!firstWin) return banner;
  const first = { ...banner, lines: [...lines, ...describeFirstWin(scene).map(ink.strong)] };
  return firstWin.next
    ? { ...first, verb: 'beats', shout: `${firstWin.beaten.title}!` }
    : { ...first, verb: 'is the', shout: 'Champion', isGreatest: true };
}

/** Everybody's points: in full, if the window is wide enough, and in as few lines as can be. */
function drawScores({ snapshot, view }: Scene, columns: number) {
  if ('scorecard' in view) {
    const card = (rows: number) => view.scorecard(snapshot, { columns, rows });
    return { full: card(Infinity), lower: card(7), low: card(3), least: card(2) };
  }
  const { scores } = resultOf(snapshot);
  const ranked = scoresOf(snapshot).sort((a, b) => scores[b.seat!]! - scores[a.seat!]!);
  const least = fitPhrase(ranked, columns, 4);
  const full = drawPanels(panelsOf(snapshot, view), columns, false) ?? least;
  return { full, lower: least, low: least, least };
}

/** From the richest form to the barest, the first that fits. `time` is that of the celebration. */
export function drawEnding(scene: Scene, size: Size, time?: number): string[] {
  const columns = Math.min(fullWidth, size.columns);
  const banner = bannerOf(scene, time);
  const title = [drawTitle(scene, columns)];
  const tally = drawTally(scene, columns);
  const highlights = wrapAll(flow(highlightsOf(scene), columns), columns);
  const { full, lower, low, least } = drawScores(scene, columns);
  const banners = [3, 2, 1, 0]
    .filter((scale) => scale < 3 || columns >= 100)
    .map((scale) => drawBanner(banner, columns, scale));
  // The banner shrinks before the scores do.
  const forms = [
    ...banners.flatMap((top) => [
      [title, top, full, highlights, tally],
      [title, top, lower, highlights, tally],
      [title, top, lower, tally],
    ]),
    ...[lower, low, least].flatMap((scores) =>
      banners.slice(-2).map((top) => [top, scores, tally]),
    ),
  ];
  const form = firstThatFits(forms, size.rows);
  if (form) return form;

  const name = fit(banner.name, 10);
  const result = resultLines(scene).map((line) =>
    line.replace(` ${banner.name} `, () => ` ${name} `),
  );
  if (banner.shout) result.push(`${name} ${banner.verb} ${banner.shout}`);
  const scores = least.slice(0, Math.max(2, size.rows - 2));
  return [
    ...wrapAll(result, columns)
      .slice(0, size.rows - scores.length)
      .map(ink.strong),
    ...scores,
  ];
}
