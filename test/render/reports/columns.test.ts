import stringWidth from 'string-width';
import { drawColumns } from '../../../src/render/index.js';
import { asName, plainText } from '../../../src/view/index.js';

test.each(['NFC', 'NFD'])('names in Hangul line up in the form %s', (form) => {
  const rows = ['한글.js', 'ada.js'].map((name) => [asName(name.normalize(form)), 'Pig']);
  const lines = drawColumns(['Strategy', 'Game'], rows, 79).slice(1).map(plainText);
  expect(lines.map((line) => stringWidth(line.normalize()))).toEqual([13, 13]);
});
