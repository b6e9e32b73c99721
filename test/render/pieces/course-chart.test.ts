import { range } from '../../../src/common/index.js';
import { courseChart, drawBlocks } from '../../../src/render/index.js';
import { textOf } from '../../helpers/picture.js';

test.each([40, 49, 79])('in %i columns, nine marks close together are all seen', (columns) => {
  const course = {
    names: ['Bartholomew', 'Classic'],
    chances: range(200).map(() => 0.02),
    marked: range(9).map((mark) => 190 + mark),
  };
  for (const rows of [4, 8])
    for (const open of range(9)) {
      const text = textOf(drawBlocks([courseChart(course, rows, open)], columns).lines());
      expect(text.match(/\d/g).sort().join('')).toBe('123456789');
      expect(text).toContain(`[${open + 1}]`);
    }
});
