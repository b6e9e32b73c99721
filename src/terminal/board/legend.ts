// The legend, which lists the keys under the board.
import { listed } from '../../common/index.js';
import { type Game, isComputersTurn } from '../../engine/index.js';
import { fillLines, glyph, type Size, type Styled } from '../../render/index.js';
import type { Scene } from '../../session/scene.js';
import { controls } from '../controls.js';

export type KeyList = (readonly [key: string, label: string])[];

const menuKey = ['Esc', 'Menu'] as const;
const letterKeys: KeyList = controls.map(({ key, label }) => [key, label]);
/** Rules and Exit come last. They work in every scene, and stay in the smallest legend. */
const lastKeys = letterKeys.slice(-2);
export const controlKeys: KeyList = [...letterKeys.slice(0, -2), menuKey, ...lastKeys];
export const moveKeys = (game: Game): KeyList => game.moves.map(({ key, label }) => [key, label]);

export function keysOf({ snapshot, watching }: Scene): KeyList {
  const { game } = snapshot.setup;
  if (watching) {
    return [
      ['Space', watching.paused ? 'Go on' : 'Pause'],
      [glyph('left'), 'Back'],
      [glyph('right'), 'Step'],
      ['f', 'Finish'],
      ...(watching.canLeave ? [menuKey] : []),
      ...lastKeys,
    ];
  }
  return [
    ...(isComputersTurn(snapshot) ? [['f', 'Finish turn'] as const] : moveKeys(game)),
    ...controlKeys,
  ];
}

/** The labels are faint, until a wrong key shows that they need to be read. */
export const drawKeys = (keys: KeyList, columns: number, isProminent = false): Styled[] =>
  fillLines(
    keys.map(([key, label]) => [
      { text: key, bold: true },
      { text: ` ${label}`, faint: !isProminent },
    ]),
    columns,
  );

/** An empty row keeps the keys apart from the buttons, in a window that can spare it. */
export const underButtons = (keys: Styled[], { rows }: Size): Styled[] =>
  rows >= 24 ? ['', ...keys] : keys;

export function drawLegend(scene: Scene, size: Size): Styled[] {
  const { columns, rows } = size;
  const keys = keysOf(scene);
  // Whoever is to move, the keys take the same rows, so that the board above them holds still.
  const longest = drawKeys(
    scene.watching ? keys : [...moveKeys(scene.snapshot.setup.game), ...controlKeys],
    columns,
  );
  // A low window has only one row for the keys, so it lists the few that matter most.
  if (longest.length > 1 && rows < 16) {
    const finish: KeyList = keys.some(([key]) => key === 'f') ? [['f', 'Finish']] : [];
    return drawKeys([...finish, ...lastKeys], columns);
  }
  const lines = drawKeys(keys, columns);
  return underButtons([...lines, ...longest.slice(lines.length).map(() => '')], size);
}

/** Gives the note for a letter that does nothing. */
export const describeWrongKey = (scene: Scene): string =>
  `That is not a key here. Press ${listed(keysOf(scene).map(([key]) => key))}.`;
