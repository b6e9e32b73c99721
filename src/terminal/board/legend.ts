// The keys, as the board lists them.
import { type Game, isComputersTurn, listed } from '../../engine/index.js';
import { flow, glyph, ink, type Size, wrapAll } from '../../render/index.js';
import type { Scene } from '../../session/ui.js';
import { controls } from '../controls.js';
import { fullWidth } from './drawing.js';

type Keys = (readonly [key: string, label: string])[];

const controlKeys: Keys = controls.map(({ words, label }) => [words.at(-1) ?? '', label]);
const moveKeys = (game: Game): Keys => game.moves.map(({ key, label }) => [key, label]);

function keysOf({ snapshot, watching }: Scene): Keys {
  const { game } = snapshot.setup;
  if (watching) {
    return [
      ['Space', watching.paused ? 'Go on' : 'Pause'],
      [glyph('left'), 'Back'],
      [glyph('right'), 'Step'],
      ['f', 'Finish'],
      ...(watching.canLeave ? [['Esc', 'Menu'] as const] : []),
      ...controlKeys.slice(-2),
    ];
  }
  return [
    ...(isComputersTurn(snapshot) ? [['f', 'Finish turn'] as const] : moveKeys(game)),
    ...controlKeys,
  ];
}

const drawKeys = (keys: Keys, columns: number) =>
  flow(
    keys.map(([key, label]) => `${ink.strong(key)} ${ink.faint(label)}`),
    columns,
  );

export function drawLegend(scene: Scene, { columns, rows }: Size): string[] {
  const lines = drawKeys(keysOf(scene), columns);
  if (lines.length === 1 || rows >= 16) return lines;
  const finish: Keys = keysOf(scene).some(([key]) => key === 'f') ? [['f', 'Finish']] : [];
  return drawKeys([...finish, ...keysOf(scene).slice(-2)], columns);
}

/** For a letter that is no key. */
export const keysThatWork = (scene: Scene): string =>
  `That is not a key here. Press ${listed(keysOf(scene).map(([key]) => key))}.`;

export function drawHelp(scene: Scene, columns: number): string[] {
  const { game, settings } = scene.snapshot.setup;
  const buttons: Keys = [
    [`${glyph('left')} ${glyph('right')} Tab`, 'Pick a button'],
    ['Enter Space', 'Press it'],
    ['f', "Finish the computer's turn"],
  ];
  const keys = scene.watching ? keysOf(scene) : [...moveKeys(game), ...controlKeys, ...buttons];
  const room = Math.min(fullWidth, columns);
  return [...wrapAll(scene.view.help(settings), room), ...drawKeys(keys, room)];
}
