import { range } from '../engine/index.js';
import { appearance } from './appearance.js';

/** Five rows of dots for each character. */
const font: Record<string, string> = {
  '0': '### #.# #.# #.# ###',
  '1': '.#. ##. .#. .#. ###',
  '2': '### ..# ### #.. ###',
  '3': '### ..# ### ..# ###',
  '4': '#.# #.# ### ..# ..#',
  '5': '### #.. ### ..# ###',
  '6': '### #.. ### #.# ###',
  '7': '### ..# ..# ..# ..#',
  '8': '### #.# ### #.# ###',
  '9': '### #.# ### ..# ###',
  A: '.#. #.# ### #.# #.#',
  B: '##. #.# ##. #.# ##.',
  C: '.## #.. #.. #.. .##',
  D: '##. #.# #.# #.# ##.',
  E: '### #.. ##. #.. ###',
  F: '### #.. ##. #.. #..',
  G: '.## #.. #.# #.# .##',
  H: '#.# #.# ### #.# #.#',
  I: '### .#. .#. .#. ###',
  J: '..# ..# ..# #.# .#.',
  K: '#.# #.# ##. #.# #.#',
  L: '#.. #.. #.. #.. ###',
  M: '#...# ##.## #.#.# #...# #...#',
  N: '#...# ##..# #.#.# #..## #...#',
  O: '.#. #.# #.# #.# .#.',
  P: '##. #.# ##. #.. #..',
  Q: '.#. #.# #.# ### .##',
  R: '##. #.# ##. #.# #.#',
  S: '.## #.. .#. ..# ##.',
  T: '### .#. .#. .#. .#.',
  U: '#.# #.# #.# #.# ###',
  V: '#.# #.# #.# #.# .#.',
  W: '#...# #...# #.#.# #.#.# .#.#.',
  X: '#.# #.# .#. #.# #.#',
  Y: '#.# #.# .#. .#. .#.',
  Z: '### ..# .#. #.. ###',
  '!': '# # # . #',
  '-': '... ... ### ... ...',
  '+': '... .#. ### .#. ...',
  ' ': '. . . . .',
};

export const hasLetters = (text: string): boolean =>
  /^\p{ASCII}*$/u.test(text) && [...text.toUpperCase()].every((char) => char in font);

/** Large letters. Each dot is `scale` cells wide and `scale` half lines high, and so square. */
export function drawLetters(text: string, scale: number): string[] {
  const glyphs = [...text.toUpperCase()].map((char) => (font[char] ?? font[' ']!).split(' '));
  const dots = range(5).map((row) => glyphs.map((rows) => rows[row]).join('.'));
  // ASCII has no half blocks, so its smallest letters are tall.
  const height = appearance.ascii ? 2 * Math.ceil(scale / 2) : scale;
  const blocks = appearance.ascii ? '   #' : ' ▀▄█';
  const isSet = (half: number, column: number) =>
    Number(dots[Math.floor(half / height)]?.[column] === '#');
  return range(Math.ceil((5 * height) / 2)).map((line) =>
    range(dots[0]!.length)
      .map((column) =>
        blocks[isSet(2 * line, column) + 2 * isSet(2 * line + 1, column)]!.repeat(scale),
      )
      .join(''),
  );
}

/** A line of scattered stars, the same for the same numbers. */
export const drawStars = (columns: number, row: number, beat: number): string =>
  range(Math.max(0, columns))
    .map((column) => {
      const luck =
        (Math.imul((column + 7) * (row + 3) + 13 * beat, 2654435761 + 2 * (column + 31 * beat)) >>>
          9) %
        15;
      return column % 2 === 0 ? (['*', '+', appearance.ascii ? '.' : '·'][luck] ?? ' ') : ' ';
    })
    .join('');
