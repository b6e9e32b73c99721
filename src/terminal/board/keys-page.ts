// The page that says what every key does in a scene.
import {
  bold,
  feltBlock,
  glyph,
  onFelt,
  padEnd,
  type Page,
  palette,
  bothRails,
  widest,
  widthOf,
  withAndWithoutGaps,
} from '../../render/index.js';
import type { Scene } from '../../session/scene.js';
import { sentence } from '../../view/index.js';
import { controlKeys, type KeyList, keysOf, moveKeys } from './legend.js';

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
    lines.length + bothRails + 2,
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
