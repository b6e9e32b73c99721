// The board of a race, such as Pig: a panel for each seat, the recent turns, and the turn in play.
import {
  nameAt,
  opponentTitle,
  type PanelView,
  type Seat,
  type Snapshot,
  soloAt,
  thrownIn,
  turn,
} from '../../engine/index.js';
import {
  box,
  boxMargin,
  drawBand,
  drawBriefs,
  drawPanels,
  drawStage,
  fit,
  ink,
  padEnd,
  padRows,
  seatInk,
  type SeatPanel,
  type Size,
  type Stage,
  tinted,
  who,
  widest,
  wrapAll,
} from '../../render/index.js';
import { newsOf, type Scene } from '../../session/ui.js';
import type { Extras } from './drawing.js';
import { diceInAir, lastDice, type Motion, run, sinceLanding } from './motion.js';

/** Kept free even when there is less to say, so that the buttons hold still. */
const messageRows = 2;
const recentTurns = { least: 2, most: 8 };

/** From the richest to the barest. The first that fits is drawn. */
const layouts = [
  { scale: 4, large: true, gap: [''] },
  { scale: 4, gap: [''] },
  { scale: 2, gap: [''] },
  { scale: 2 },
  { scale: 1 },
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
  return box(padRows(lines, count), columns - boxMargin, ink.faint, ink.faint('Recent turns'));
}

export const panelsOf = (snapshot: Snapshot, view: PanelView, active?: Seat): SeatPanel[] =>
  snapshot.players.map(({ name, strategy, hasLeft }, seat) => {
    const panel = view.panel(snapshot, seat);
    const status = panel.headStart ? ink.faint(`head start ${panel.headStart}`) : undefined;
    // Somebody who plays one computer should see which.
    const isLoneComputer = name === 'Computer' && strategy && soloAt(snapshot);
    const remark = hasLeft
      ? 'left'
      : isLoneComputer && opponentTitle(snapshot.setup.game, strategy);
    return {
      ...panel,
      name: remark ? `${name} (${remark})` : name,
      seat,
      active: seat === active,
      status,
    };
  });

function stakeOf(snapshot: Snapshot, view: PanelView, seat: Seat) {
  const { score, label } = view.panel(snapshot, seat);
  return view.stake?.(snapshot, seat) ?? { number: score, label };
}

/** The panels and the stage at one time of a motion, or at rest. */
function pictureOf(scene: Scene, view: PanelView, motion?: Motion) {
  const { snapshot } = scene;
  const since = sinceLanding(scene, motion);
  const mover = snapshot.last?.seat;
  // The board stays with the player who moved until the step has had its effect.
  const seat = (scene.moment || since < run ? mover : turn(snapshot)) ?? mover ?? 0;
  const moment = seat === mover && since >= 0 ? newsOf(scene)?.moment : undefined;
  const before = since < run ? snapshot.previous! : snapshot;
  const after = since < 0 ? before : snapshot;
  const count = (from = 0, to = 0) => Math.round(from + (to - from) * Math.min(1, since / run));

  const old = panelsOf(before, view);
  const panels = panelsOf(after, view, seat).map((panel, each) => ({
    ...panel,
    score: count(old[each]!.score, panel.score),
    atRisk: count(old[each]!.atRisk, panel.atRisk),
  }));
  const stake = stakeOf(after, view, seat);
  const paint = moment ? ink[moment.mood] : seatInk(seat);
  const stage: Stage = {
    ...stake,
    number: `${count(stakeOf(before, view, seat).number, stake.number)}`,
    numberInk: paint,
    digits: 2,
    moment,
    // A new turn has blank dice, so that the last player's throw is not taken for its own.
    dice: lastDice(snapshot, seat !== mover),
    diceInk: paint,
    ...(since < 0 && { ...diceInAir(snapshot, motion!.time), diceInk: ink.faint }),
  };
  return { panels, stage, seat };
}

/** `notes` take the place of the news, and the rest shrinks to make room for them. */
export function drawPanelBoard(
  scene: Scene,
  view: PanelView,
  { known, notes, hint, motion }: Extras,
  { columns, rows }: Size,
): string[] {
  const { panels, stage, seat } = pictureOf(scene, view, motion);
  const isInAir = sinceLanding(scene, motion) < 0;
  const news = newsOf(known);
  const sentences = news ? tinted(news) : [];
  if (known.handOver)
    sentences.push(`Now it is ${who(known.snapshot, turn(known.snapshot)!)}'s turn.`);

  /** A stage shows what a step did, so only a moment is put into words as well. */
  function wordsFor(hasStage: boolean): string[] {
    const dice = thrownIn(scene.snapshot).length > 1 ? 'dice' : 'die';
    const told = isInAir
      ? `${who(known.snapshot, seat)} throws the ${dice}...`
      : sentences.slice(hasStage && !stage.moment ? 1 : 0).join(' ');
    const words = wrapAll(notes.length > 0 ? notes : [told], columns);
    return [...padRows(words, messageRows), ...hint];
  }

  const withLastTurns = panels.map((panel) => ({
    ...panel,
    status: (!panel.atRisk && panel.lastTurn) || panel.status,
  }));
  const words = wordsFor(true);
  for (const { scale, large = false, gap = [] } of layouts) {
    if (scale > 2 && columns < 100) continue;
    const top = drawPanels(panels, columns, large);
    const middle = drawStage(stage, columns, scale);
    if (!top || !middle) continue;
    const band = drawBand(seat, nameAt(known.snapshot, seat), "'s turn", columns, gap.length > 0);
    const bottom = [...band, ...middle, ...gap, ...words];
    // The border of the recent turns takes two rows. The largest dice give way to them.
    const spare = rows - top.length - bottom.length;
    const turns = Math.min(recentTurns.most, spare - 2);
    if (turns >= recentTurns.least)
      return [...top, ...drawRecentTurns(known, columns, turns), ...bottom];
    if (spare >= 0 && scale <= 2)
      return [...(drawPanels(withLastTurns, columns, large) ?? top), ...bottom];
  }
  const sentence = wordsFor(false);
  const top = drawPanels(withLastTurns, columns, false);
  if (top && top.length + sentence.length <= rows) return [...top, ...sentence];
  return [...drawBriefs(panels, { columns, rows: rows - sentence.length }), ...sentence];
}
