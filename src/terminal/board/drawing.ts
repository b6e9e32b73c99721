// The board as text: pure functions from a scene and a size to lines.
import { gameOverLine, isOver, type Snapshot, turn } from '../../engine/index.js';
import {
  box,
  boxMargin,
  drawPanels,
  fit,
  ink,
  padEnd,
  type Size,
  spaces,
  tinted,
  widest,
  width,
  wrap,
  wrapAll,
} from '../../render/index.js';
import { newsOf, type Scene } from '../../session/front.js';

export const fullWidth = 77;
/** Kept free even when there is less to say, so that the buttons hold still. */
const messageRows = 2;

function drawTitle({ snapshot, view }: Scene, columns: number): string {
  const { game, settings, seed } = snapshot.setup;
  const seedLabel = fit(`Seed: ${seed}`, Math.max(18, Math.floor(columns / 2)));
  const room = columns - width(seedLabel) - 2;
  const heading = view.heading(settings);
  return (
    padEnd(ink.strong(fit(width(heading) <= room ? heading : game.title, room)), room + 2) +
    seedLabel
  );
}

function drawMessageBox(snapshot: Snapshot, columns: number): string[] {
  const inner = columns - boxMargin;
  const centred = wrap(gameOverLine(snapshot), inner).map(
    (line) => spaces(Math.floor((inner - width(line)) / 2)) + ink.strong(line),
  );
  return box(centred, inner, ink.good);
}

/** `notes` take the place of the news, and the panels shrink to make room for them. */
export function drawBoard(scene: Scene, notes: readonly string[], size: Size): string[] {
  const columns = Math.min(fullWidth, size.columns);
  const { snapshot, view, moment, hint } = scene;
  const news = newsOf(scene);
  const active = moment ? snapshot.last?.seat : turn(snapshot);

  let words: string[];
  if (isOver(snapshot) && !moment) {
    words = [...wrapAll(notes, columns), ...drawMessageBox(snapshot, columns)];
  } else {
    const told = news ? tinted(news).join(' ') : view.situation(snapshot);
    const paragraphs = notes.length > 0 ? notes : [told];
    words = wrapAll(paragraphs, columns);
    while (words.length < messageRows) words.push('');
    if (hint && !notes.includes(hint)) words.push(...wrap(hint, columns));
    words = words.slice(0, Math.max(0, size.rows - 3));
  }

  const panels = snapshot.players.map(({ name }, seat) => ({
    ...view.panel(snapshot, seat),
    name,
    active: seat === active,
    moment: seat === snapshot.last?.seat ? news?.moment : undefined,
  }));
  return [
    drawTitle(scene, columns),
    ...drawPanels(panels, { columns, rows: size.rows - 1 - words.length }),
    ...words,
  ];
}

/** The line that a finished turn leaves above the board. */
export function drawTurnLine(scene: Scene): string | undefined {
  const { players, last } = scene.snapshot;
  const news = newsOf(scene);
  if (!last || news?.turnLine === undefined) return undefined;
  const names = players.map(({ name }) => fit(name, 20));
  return `${padEnd(names[last.seat] ?? '', widest(names))}  ${news.turnLine}`;
}
