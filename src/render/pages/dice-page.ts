// The dice in Statistics, as a bar for how often each face has come.
import { counted, halfOf } from '../../common/index.js';
import { faces } from '../../engine/index.js';
import type { Block } from '../canvas/blocks.js';
import { palette } from '../canvas/palette.js';
import { widest } from '../canvas/width.js';
import { type DieSize, dieSizes, drawDie } from '../pieces/die.js';
import { feltBlock, onFelt, bothRails } from '../pieces/felt.js';
import { type Page, paragraphs, withAndWithoutGaps } from './page.js';

const { medium, small, narrow, tile } = dieSizes;

/** From the largest to the smallest. */
const layouts = [
  { die: medium, barRows: 18 },
  { die: small, barRows: 8 },
  { die: small, barRows: 6 },
  { die: narrow, barRows: 4 },
  { die: tile, barRows: 4 },
  { die: tile, barRows: 2 },
];

/**
 * Each face has its count, its bar and its die, from the top down. It gives an empty list if they
 * are too wide.
 */
function barsOnFelt(
  counts: readonly number[],
  die: DieSize,
  barRows: number,
  columns: number,
): Block[] {
  const inner = columns - bothRails;
  const columnsPerFace = Math.min(die.columns + 5, Math.floor(inner / faces.length));
  if (columnsPerFace <= Math.max(die.columns, widest(counts.map(String)))) return [];
  const most = Math.max(1, ...counts);
  // The counts have a row above the bars. Tall bars also have an empty row above that.
  const top = barRows > 4 ? 2 : 1;
  // An empty row lies between the bars and the dice.
  const rows = bothRails + top + barRows + 1 + die.rows;
  const felt = feltBlock(
    rows,
    { words: 'How often each face came', colour: palette.gold },
    (felt) =>
      faces.forEach((face, index) => {
        const left = halfOf(inner - faces.length * columnsPerFace) + index * columnsPerFace;
        const place = felt.area(left, 0, columnsPerFace, felt.rows);
        const x = halfOf(columnsPerFace - die.columns);
        const halfRows = Math.round((2 * barRows * counts[index]!) / most);
        const bottom = 2 * (top + barRows);
        place.fill(x, bottom - halfRows, die.columns, halfRows, palette.gold);
        place.writeCentred(
          halfOf(bottom - halfRows) - 1,
          onFelt(`${counts[index]}`, palette.words, true),
        );
        drawDie(place, x, top + barRows + 1, die, { face });
      }),
  );
  return [felt];
}

export const dicePage = (counts: readonly number[], verdict: readonly string[]): Page => ({
  title: 'Statistics',
  tab: 'The dice',
  layouts: ({ columns }) =>
    layouts
      .flatMap(({ die, barRows }) => barsOnFelt(counts, die, barRows, columns))
      .flatMap((felt) => withAndWithoutGaps(felt, paragraphs(verdict, columns))),
  lines: () => [
    ...verdict,
    ...faces.map((face, index) => `A ${face} came ${counted(counts[index]!, 'time')}.`),
  ],
});
