// A person's cups and bests, side by side on the felt.
import { counted, halfOf, sum } from '../../common/index.js';
import { asName, sentence } from '../../view/index.js';
import type { Block } from '../canvas/blocks.js';
import { dotSizes, largeDigits, type Letters } from '../canvas/letters.js';
import { palette, seatColour } from '../canvas/palette.js';
import { type Size, width } from '../canvas/width.js';
import { cups } from './cup.js';
import { drawStars, feltBlock, onFelt, bothRails } from './felt.js';

export interface Figure {
  readonly label: string;
  readonly value: string;
}

export interface Trophies {
  readonly cups: number;
  readonly bests: readonly Figure[];
  /** This is shown if there is nothing else. */
  readonly wins: number;
}

interface Trophy {
  readonly caption: string;
  /** Its picture in each size, from the largest down. */
  readonly pictures: readonly Letters[];
}

const leastGap = 3;

const inDigits = ({ label, value }: Figure): Trophy => ({
  caption: label,
  pictures: [...dotSizes, 1].map((dotSize) => largeDigits(value, dotSize)),
});

/** Gives undefined if the trophies do not fit at this size. */
function placeTrophies(trophies: readonly Trophy[], size: number, room: Size) {
  const placed = trophies.map(({ caption, pictures }) => {
    const picture = pictures[size]!;
    return { caption, picture, columns: Math.max(picture.columns, width(caption)) };
  });
  const rows = 1 + Math.max(...placed.map(({ picture }) => picture.rows));
  const gap = Math.floor(
    (room.columns - sum(placed.map(({ columns }) => columns))) / (placed.length + 1),
  );
  return gap >= leastGap && rows <= room.rows ? { placed, rows, gap } : undefined;
}

/** Shows as many trophies as fit, as large as they fit. It gives an empty list if none does. */
export function trophyFelt(name: string, trophies: Trophies, { columns, rows }: Size): Block[] {
  const won =
    trophies.cups > 0 ? [{ caption: counted(trophies.cups, 'cup'), pictures: cups() }] : [];
  const all = [...won, ...trophies.bests.map(inDigits)];
  const kinds = [
    ...(won.length > 0 ? ['cups'] : []),
    ...(trophies.bests.length > 0 ? ['bests'] : []),
  ];
  if (all.length === 0) all.push(inDigits({ label: 'Games won', value: `${trophies.wins}` }));
  const room = { columns: columns - bothRails, rows: rows - bothRails };
  const layout = all
    .map((_, dropped) => all.slice(0, all.length - dropped))
    .flatMap((shown) => shown[0]!.pictures.map((_, size) => placeTrophies(shown, size, room)))
    .find(Boolean);
  if (!layout) return [];
  const words = sentence`${asName(name)}'s ${kinds.join(' and ') || 'wins'}`;
  const felt = feltBlock(rows, { words, colour: seatColour(0) }, (felt) => {
    const captionRow = halfOf(felt.rows - layout.rows + 1) + layout.rows - 1;
    let left = layout.gap;
    for (const { caption, picture, columns } of layout.placed) {
      picture.draw(
        felt,
        left + halfOf(columns - picture.columns),
        captionRow - picture.rows,
        palette.gold,
      );
      felt.write(left + halfOf(columns - width(caption)), captionRow, onFelt(caption));
      left += columns + layout.gap;
    }
    drawStars(felt, 0, 20);
  });
  return [felt];
}
