// A person's page in Statistics. It has a picture of what they play for, their level, some advice
// and their figures in each game.
import { asName, sentence } from '../../view/index.js';
import { type Block, gap } from '../canvas/blocks.js';
import { bold, faint } from '../canvas/styled.js';
import { type Size, widest } from '../canvas/width.js';
import { drawLevelTrack, levelInWords, type LevelTrack } from '../pieces/level-track.js';
import { type Rung, staircase } from '../pieces/staircase.js';
import { type Figure, type Trophies, trophyFelt } from '../pieces/trophies.js';
import { type Page, paragraphs } from './page.js';

export interface PersonCard {
  readonly name: string;
  /** Somebody with no game that counts for the ladder has their trophies on the felt instead. */
  readonly ladder?: { readonly rungs: readonly Rung[]; readonly words: string };
  readonly trophies: Trophies;
  readonly level?: LevelTrack;
  readonly advice?: string;
  readonly games: readonly { readonly title: string; readonly figures: readonly Figure[] }[];
}

const feltHeights = [21, 17, 13, 10, 9, 7, 6];
const usualFiguresWidth = 30;

/** Puts the games side by side. It gives undefined if the window is too narrow for that. */
function figuresBlock({ games }: PersonCard, columns: number): Block | undefined {
  const share = Math.floor(columns / Math.max(2, games.length));
  let left = 0;
  const placed = games.map((game) => {
    const needed = widest(game.figures.map(({ label, value }) => `${label}  ${value}`));
    const usual = Math.min(usualFiguresWidth, share - 2, columns - left);
    const place = { ...game, left, columns: Math.max(needed, usual) };
    left += Math.max(share, needed + 2);
    return place;
  });
  if (placed.some((place) => place.left + place.columns > columns)) return undefined;
  return {
    rows: 1 + Math.max(...games.map(({ figures }) => figures.length)),
    draw: (grid) =>
      placed.forEach(({ title, figures, left, columns }) => {
        const area = grid.area(left, 0, columns, grid.rows);
        area.write(0, 0, bold(title));
        figures.forEach(({ label, value }, row) => {
          area.write(0, 1 + row, faint(label));
          area.writeRight(1 + row, bold(value));
        });
      }),
  };
}

const pictureOf = ({ name, ladder, trophies }: PersonCard, size: Size): Block[] =>
  ladder
    ? staircase(sentence`${asName(name)}'s ladder`, ladder.rungs, size)
    : trophyFelt(name, trophies, size);

/** Somebody who gets no advice has their own best to beat. */
const adviceTo = ({
  advice,
  trophies: {
    bests: [best],
  },
}: PersonCard): string =>
  advice ??
  (best ? `Beat your ${best.label.toLowerCase()} of ${best.value} to set a new one.` : '');

/** Says all that the card does, apart from the name. Any `details` follow the level. */
export const cardInWords = (card: PersonCard, details: readonly string[] = []): string[] => [
  ...(card.ladder ? [card.ladder.words] : []),
  ...(card.level ? levelInWords(card.level) : []),
  ...details,
  ...(card.advice ? [card.advice] : []),
  ...card.games.map(
    ({ title, figures }) =>
      `${title}: ${figures.map(({ label, value }) => `${label} ${value}`).join('. ')}.`,
  ),
];

export function personPage(card: PersonCard): Page {
  const { name, ladder, level } = card;
  return {
    title: 'Statistics',
    tab: name,
    layouts({ columns }) {
      const figures = figuresBlock(card, columns);
      if (!figures) return [];
      const sentences = [...(level ? drawLevelTrack(level, columns) : []), adviceTo(card)];
      // If there is room, every card keeps the same rows for these, so that its figures hold still.
      const [roomyWords, words] = [
        paragraphs(sentences, columns, 5),
        paragraphs(sentences, columns),
      ];
      const pictures = feltHeights.map((rows) => pictureOf(card, { columns, rows }));
      const heading = paragraphs([bold(name), ...(ladder ? [ladder.words] : [])], columns);
      return [
        // The two lowest pictures are used only where there is no room for empty rows either.
        ...pictures
          .slice(0, -2)
          .flat()
          .flatMap((picture) => [
            [gap(), picture, gap(), roomyWords, figures, gap()],
            [gap(), picture, gap(), roomyWords, figures],
          ]),
        ...pictures.flat().flatMap((picture) => [
          [picture, roomyWords, figures],
          [picture, words, figures],
        ]),
        // Somebody with no level and no ladder would rather see their cups than how to get those.
        ...(ladder || level?.reached ? [] : pictures.flat().map((picture) => [picture, figures])),
        [heading, words, figures],
      ];
    },
    lines: () => [bold(name), ...cardInWords(card)],
  };
}
