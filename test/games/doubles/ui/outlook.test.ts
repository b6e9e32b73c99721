import { doubles } from '../../../../src/games/doubles/index.js';
import { describeNeed } from '../../../../src/games/doubles/ui/outlook.js';
import { plainText } from '../../../../src/view/index.js';
import { playDoubles } from '../../../helpers/games.js';

test.each([
  ['12 12 12 12 12 12 12 12 16', {}, 'Bob needs 8 or more, or 1 1, 3 3 or 6 6.'],
  ['12 12 12 12 12 12 12 12 56', {}, 'Bob needs 1 1, 3 3 or 6 6.'],
  ['12 12 12 12 12 12 12 12 33', {}, 'Bob needs 6 6.'],
  ['12 16 12 12 12 12 12 12 12', {}, 'Bob wins with anything but 2 2, 4 4 or 5 5.'],
  ['12 16 12 12 12 12 12 12 12', { doubleFive: 'blank' }, 'Bob wins with anything but 2 2 or 4 4.'],
  // A reset to 0 still beats a total below 0.
  ['22 12 12 12 12', {}, 'Bob wins with anything but 4 4.'],
  ['22 33 12 12 12', {}, 'Bob wins with any throw.'],
  ['33 12 66 12 12 12', {}, 'Bob cannot catch up.'],
  ['12 66 12 12 12', {}, 'Ada needs 6 6.'],
  ['66 66 56 12 14', {}, 'Bob needs 1 1, 3 3 or 6 6.'],
  // Only a tie is left to play for.
  ['66 66 66 12 12', {}, undefined],
  // It is not the last throw.
  ['12 12 12 12 12 12 12 12', {}, undefined],
  ['66 12 12', {}, undefined],
])('after %s under %j: %s', (script, house, need) => {
  const words = describeNeed(playDoubles(doubles, script, house));
  expect(words && plainText(words)).toBe(need);
});
