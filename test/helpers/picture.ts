import chalk from 'chalk';
import { characters } from '../../src/common/index.js';
import { colourOf, palette, runsOf, seatColour, width } from '../../src/render/index.js';
import { plainText } from '../../src/view/index.js';

/** Gives the test a terminal with 256 colours, in which the table is solid. */
export function inColour() {
  beforeEach(() => void (chalk.level = 2));
  afterEach(() => void (chalk.level = 0));
}

export const textOf = (lines) =>
  lines
    .map((line) => plainText(line).trimEnd())
    .join('\n')
    .trimEnd();

const symbols = new Map([
  [undefined, ' '],
  [palette.felt, '.'],
  [palette.rail, '#'],
  [palette.emptyTile, ':'],
  [palette.die, '█'],
  [palette.dieInShade, '▓'],
  [palette.lostDie, '░'],
  [palette.badDie, '%'],
  [palette.pip, '@'],
  [palette.black, '@'],
  [palette.white, 'w'],
  [palette.words, 'w'],
  [palette.faintWords, 'q'],
  [palette.gold, '$'],
  [palette.loss, '!'],
  [palette.bad, '!'],
  ...[...'ABCDEF'].map((letter, seat) => [seatColour(seat), letter]),
]);

/** The upper and lower half of a cell. */
function halvesOf(character, run) {
  const [ink, ground] = [symbols.get(colourOf(run)), symbols.get(run.background)];
  const halves = { ' ': [ground, ground], '▀': [ink, ground], '▄': [ground, ink] };
  return halves[character] ?? [character, ink.repeat(width(character))];
}

/**
 * A drawing with its colours. Each line becomes two rows of pixels, with the symbols above, and A to F
 * for the seats. A character stands in the upper row, over the symbol of its ink.
 */
export const pictureOf = (lines) =>
  textOf(
    lines.flatMap((line) => {
      const cells = runsOf(line).flatMap((run) =>
        characters(run.text).map((character) => halvesOf(character, run)),
      );
      return [0, 1].map((half) => cells.map((halves) => halves[half]).join(''));
    }),
  );
