// The cup that the winner of a series gets.
import { dotPicture, dotSizes, type Letters } from '../canvas/letters.js';

const dots = [
  '###########',
  '#.#######.#',
  '#.#######.#',
  '.#########.',
  '....###....',
  '.....#.....',
  '...#####...',
];

const dotsOfSmallest = ['#####', '.###.', '..#..', '.###.'];

/** Gives the cup in each size, from the largest down. */
export const cups = (): Letters[] => [
  ...dotSizes.map((dotSize) => dotPicture(dots, dotSize)),
  dotPicture(dotsOfSmallest, 1),
];
