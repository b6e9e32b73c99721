// The board as text: pure functions from a scene and a size to lines.
import type { Game } from '../core/game.js';
import { gameOverLine, isOver, type Play, turn } from '../core/play.js';
import { bySeat } from '../core/players.js';
import { box, boxMargin } from '../render/box.js';
import { glyph, ink } from '../render/look.js';
import { drawPanels, type Size } from '../render/panels.js';
import { fit, flow, padEnd, spaces, widest, width, wrap, wrapAll } from '../render/text.js';
import { commandsOf, keyOf } from './actions.js';
import type { Scene } from './front.js';
import { newsOf, tinted } from './news.js';

const fullWidth = 77;
/** Kept free even when there is less to say, so that the buttons hold still. */
const messageRows = 2;

function drawTitle({ setup: { game, settings, seed } }: Play, columns: number): string {
  const seedLabel = fit(`Seed: ${seed}`, Math.max(18, Math.floor(columns / 2)));
  const room = columns - width(seedLabel) - 2;
  const heading = game.view.heading(settings);
  return (
    padEnd(ink.strong(fit(width(heading) <= room ? heading : game.title, room)), room + 2) +
    seedLabel
  );
}

function drawMessageBox(play: Play, columns: number): string[] {
  const inner = columns - boxMargin;
  const centred = wrap(gameOverLine(play), inner).map(
    (line) => spaces(Math.floor((inner - width(line)) / 2)) + ink.strong(line),
  );
  return box(centred, inner, ink.good);
}

/** `notes` take the place of the news, and the panels shrink to make room for them. */
export function drawBoard(
  { play, moment, hint }: Scene,
  notes: readonly string[],
  size: Size,
): string[] {
  const columns = Math.min(fullWidth, size.columns);
  const { view } = play.setup.game;
  const news = newsOf(play);
  const active = moment ? news?.seat : turn(play);

  let words: string[];
  if (isOver(play) && !moment) {
    words = [...wrapAll(notes, columns), ...drawMessageBox(play, columns)];
  } else {
    const told = news ? tinted(news).join(' ') : view.situation(play.state, play.players);
    const paragraphs = notes.length > 0 ? notes : [told];
    words = wrapAll(paragraphs, columns);
    while (words.length < messageRows) words.push('');
    if (hint && !notes.includes(hint)) words.push(...wrap(hint, columns));
    words = words.slice(0, Math.max(0, size.rows - 3));
  }

  const panels = bySeat((seat) => ({
    ...view.panel(play.state, seat),
    name: play.players[seat].name,
    active: seat === active,
    moment: seat === news?.seat ? news.moment : undefined,
  }));
  return [
    drawTitle(play, columns),
    ...drawPanels(panels, { columns, rows: size.rows - 1 - words.length }),
    ...words,
  ];
}

/** The line that a finished turn leaves above the board. */
export function drawTurnLine(play: Play): string | undefined {
  const news = newsOf(play);
  if (news?.turnLine === undefined) return undefined;
  const names = play.players.map(({ name }) => fit(name, 20));
  return `${padEnd(names[news.seat] ?? '', widest(names))}  ${news.turnLine}`;
}

type Keys = (readonly [key: string, label: string])[];

const commandKeys = (game: Game): Keys =>
  commandsOf(game).map(({ words, label }) => [words.at(-1) ?? '', label]);
const moveKeys = (game: Game): Keys => game.moves.map((move) => [keyOf(move), move.label]);

function keysOf({ play, watching, moment }: Scene): Keys {
  const { game } = play.setup;
  if (watching) {
    return [
      ['Space', watching.paused ? 'Go on' : 'Pause'],
      [glyph('left'), 'Back'],
      [glyph('right'), 'Step'],
      ['f', 'Finish'],
      ...commandKeys(game).slice(-2),
    ];
  }
  const isComputers = !moment && play.players[turn(play) ?? 0].strategy !== null;
  return [
    ...(isComputers ? [['f', 'Finish turn'] as const] : moveKeys(game)),
    ...commandKeys(game),
  ];
}

const drawKeys = (keys: Keys, columns: number) =>
  flow(
    keys.map(([key, label]) => `${ink.strong(key)} ${ink.faint(label)}`),
    columns,
  );

export function drawLegend(scene: Scene, { columns, rows }: Size): string[] {
  const lines = drawKeys(keysOf(scene), columns);
  return lines.length > 1 && rows < 16 ? drawKeys(keysOf(scene).slice(-2), columns) : lines;
}

export function drawHelp(scene: Scene, columns: number): string[] {
  const { game, settings } = scene.play.setup;
  const buttons: Keys = [
    [`${glyph('left')} ${glyph('right')} Tab`, 'Pick a button'],
    ['Enter Space', 'Press it'],
    ['f', "Finish the computer's turn"],
  ];
  const keys = scene.watching
    ? keysOf(scene)
    : [...moveKeys(game), ...commandKeys(game), ...buttons];
  const room = Math.min(fullWidth, columns);
  return [...wrapAll(game.view.help(settings), room), ...drawKeys(keys, room)];
}
