// The board of a game in rounds, such as Doubles: the scorecard, and the throw that was just made.
import { nameAt, type ScorecardView, turn } from '../../engine/index.js';
import {
  drawBand,
  drawStage,
  glyph,
  ink,
  padRows,
  seatInk,
  type Size,
  type Stage,
  wrap,
  wrapAll,
} from '../../render/index.js';
import { newsOf, type Scene } from '../../session/ui.js';
import type { Extras } from './drawing.js';
import { beatAt, diceInAir, lastDice, type Motion, run, sinceLanding } from './motion.js';

/** Kept free even when there is less to say, so that the button holds still. */
const messageRows = 3;

/** From the richest to the barest, each with the rows that it must leave for the scorecard. */
const layouts = [
  { scale: 4, gap: [''], cardRows: 9 },
  { scale: 2, gap: [''], cardRows: 7 },
  { scale: 2, cardRows: 3 },
  { scale: 1, cardRows: 2 },
];

/** All of it belongs to the last throw, and stays until the next. */
function throwOf(scene: Scene, view: ScorecardView, motion?: Motion) {
  const { snapshot } = scene;
  const { last, setup } = snapshot;
  const since = sinceLanding(scene, motion);
  const seat = last?.seat ?? turn(snapshot)!;
  const empty = { number: '', digits: 4, numberInk: ink.none, aside: view.aside(setup.settings) };
  if (!last)
    return {
      seat,
      words: ' throws first',
      stage: { ...empty, dice: lastDice(snapshot), diceInk: seatInk(seat) },
    };
  if (since < 0)
    return {
      seat,
      words: ' throws the dice...',
      stage: { ...empty, ...diceInAir(snapshot, motion!.time), diceInk: ink.faint },
    };
  const { moment } = newsOf(scene)!;
  const { number, words } = view.worth(last.event);
  const paint = moment ? ink[moment.mood] : seatInk(seat);
  const beat = motion && beatAt(since);
  const stage: Stage = {
    ...empty,
    dice: lastDice(snapshot),
    diceInk: paint,
    number,
    numberInk: paint,
    moment,
    beat,
  };
  return { seat, words, stage };
}

/** The announcements come one after another, and then the outlook. Their rows are kept meanwhile. */
function drawNews(scene: Scene, view: ScorecardView, columns: number, since: number): string[][] {
  const { announcements = [] } = newsOf(scene) ?? {};
  const marked = announcements.map((text) =>
    wrap(text, columns - 2).map(
      (line, row) => `${row === 0 ? ink.atRisk(glyph('pip')) : ' '} ${ink.strong(line)}`,
    ),
  );
  const outlook = wrapAll(view.outlook(scene.snapshot), columns);
  return [...marked, outlook].map((lines, at) =>
    since >= Math.min(at + 1, marked.length) * run ? lines : lines.map(() => ''),
  );
}

export function drawScorecardBoard(
  scene: Scene,
  view: ScorecardView,
  { known, notes, hint, motion }: Extras,
  { columns, rows }: Size,
): string[] {
  const since = sinceLanding(scene, motion);
  const { seat, words, stage } = throwOf(scene, view, motion);
  const news =
    notes.length > 0
      ? [wrapAll(notes, columns)]
      : drawNews(known, view, columns, since < 0 ? Infinity : since);
  const message = padRows(news.flat(), messageRows);
  const withCard = (below: string[]) => [
    ...view.scorecard(known.snapshot, { columns, rows: rows - below.length }),
    ...below,
  ];

  for (const { scale, gap = [], cardRows } of layouts) {
    const middle = scale <= 2 || columns >= 100 ? drawStage(stage, columns, scale) : undefined;
    const band = drawBand(seat, nameAt(scene.snapshot, seat), words, columns, gap.length > 0);
    const below = middle && [...band, ...middle, ...gap, ...message, ...hint];
    if (below && below.length + cardRows <= rows) return withCard(below);
  }
  // With no room for the dice, one line tells the throw, and the earliest news gives way to the rest.
  const dice = stage.number && `: ${stage.dice.join(' ')}, ${stage.number}`;
  const line =
    notes.length > 0
      ? []
      : drawBand(seat, nameAt(scene.snapshot, seat), dice || words, columns, false);
  const shown = news.filter((lines) => lines.length > 0);
  while (shown.length > 1 && 3 + shown.flat().length > rows) shown.shift();
  return withCard([...line, ...shown.flat(), ...hint]);
}
