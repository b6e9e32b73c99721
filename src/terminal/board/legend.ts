// The legend, which lists the keys under the board.
import { listed } from '../../common/index.js';
import { type Game, isComputersTurn } from '../../engine/index.js';
import {
  bold,
  feltBlock,
  fillLines,
  glyph,
  onFelt,
  padEnd,
  type Page,
  palette,
  railSize,
  type Size,
  type Styled,
  widest,
  widthOf,
  withAndWithoutGaps,
} from '../../render/index.js';
import type { Scene } from '../../session/ui.js';
import { sentence } from '../../view/index.js';
import { controls } from '../controls.js';

export type KeyList = (readonly [key: string, label: string])[];

const menuKey = ['Esc', 'Menu'] as const;
const letterKeys: KeyList = controls.map(({ key, label }) => [key, label]);
/**
 * Rules and Exit come last. They work in every scene, and stay in the legend of the smallest
 * window.
 */
const lastKeys = letterKeys.slice(-2);
const controlKeys: KeyList = [...letterKeys.slice(0, -2), menuKey, ...lastKeys];
const moveKeys = (game: Game): KeyList => game.moves.map(({ key, label }) => [key, label]);

function keysOf({ snapshot, watching }: Scene): KeyList {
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

/**
 * The labels are faint. They are made prominent after a wrong key, which shows that they need to be
 * read.
 */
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

/** A page that says what every key does in this scene. */
export function keysPage(scene: Scene): Page {
  const buttons: KeyList = [
    [`${glyph('left')} ${glyph('right')} Tab`, 'Pick a button'],
    ['Enter Space', 'Press it'],
    ['f', "Finish the computer's turn"],
  ];
  const keys = scene.watching
    ? keysOf(scene)
    : [...moveKeys(scene.snapshot.setup.game), ...buttons, ...controlKeys];
  const keyWidth = widest(keys.map(([key]) => key)) + 2;
  const lines = keys.map(([key, label]) => sentence`${padEnd(bold(key), keyWidth)}${label}`);
  const felt = feltBlock(
    lines.length + railSize + 2,
    { words: 'Press', colour: palette.gold },
    (felt) => lines.forEach((line, row) => felt.write(3, 1 + row, onFelt(line))),
  );
  return {
    title: 'The keys',
    layouts: ({ columns }) =>
      lines.every((line) => widthOf(line) + 6 <= columns) ? withAndWithoutGaps(felt) : [],
    lines: () => keys.map(([key, label]) => sentence`${bold(key)} ${label}`),
  };
}
