// A person's page in Statistics. It has their ladder, their level, some advice and their figures in
// each game.
import { halfOf } from '../../common/index.js';
import { asName, joined, sentence } from '../../view/index.js';
import { type Block, gap } from '../canvas/blocks.js';
import { dotSizes, largeDigits } from '../canvas/letters.js';
import { palette, seatColour } from '../canvas/palette.js';
import { bold, faint, highlight, type Styled, widthOf } from '../canvas/styled.js';
import { type Size, widest } from '../canvas/width.js';
import { drawStars, feltBlock, railSize } from '../pieces/felt.js';
import { type LadderStep, staircase } from '../pieces/staircase.js';
import { type Page, paragraphs } from './page.js';

export interface Figure {
  readonly label: string;
  readonly value: string;
}

/** How far a person has got in a game that has a ladder and levels. */
export interface Progress {
  readonly ladder: readonly LadderStep[];
  /** The same as a sentence. */
  readonly ladderInWords: string;
  /** The names of the levels from the lowest up, and the index of theirs once they have one. */
  readonly levels: readonly string[];
  readonly level?: number;
  /** Says which level that is, or what it takes to get one. */
  readonly levelInWords: string;
  readonly advice: string;
}

export interface PersonCard {
  readonly name: string;
  readonly progress?: Progress;
  readonly games: readonly { readonly title: string; readonly figures: readonly Figure[] }[];
  /** Without a ladder, the felt shows this in large digits, or else the number of wins. */
  readonly best?: Figure;
  readonly wins: number;
}

const feltHeights = [21, 17, 13, 9, 7, 6];

/**
 * Names the five levels if they fit on a line. Somebody with no level yet is told how to get one.
 */
function drawLevel({ levels, level, levelInWords }: Progress, columns: number): Styled[] {
  const names = levels.map((name, index) =>
    index === level ? highlight(name, seatColour(0)) : faint(` ${name} `),
  );
  const line = [
    sentence`${bold('Level')}  ${joined(names)}`,
    joined([bold('Level'), ...names], ''),
  ].find((form) => widthOf(form) <= columns);
  if (!line) return [levelInWords];
  return level === undefined ? [line, levelInWords] : [line];
}

/** Puts the games side by side. It gives undefined if the window is too narrow for that. */
function figuresBlock({ games }: PersonCard, columns: number): Block | undefined {
  const columnsPerGame = Math.floor(columns / Math.max(2, games.length));
  const needed = widest(
    games.flatMap(({ figures }) => figures.map(({ label, value }) => `${label} ${value}`)),
  );
  const gameWidth = Math.min(30, columnsPerGame - 2);
  if (needed > gameWidth) return undefined;
  return {
    rows: 1 + Math.max(...games.map(({ figures }) => figures.length)),
    draw: (grid) =>
      games.forEach(({ title, figures }, index) => {
        const area = grid.area(index * columnsPerGame, 0, gameWidth, grid.rows);
        area.write(0, 0, bold(title));
        figures.forEach(({ label, value }, row) => {
          area.write(0, 1 + row, faint(label));
          area.writeRight(1 + row, bold(value));
        });
      }),
  };
}

function largeFigure(label: Styled, value: string, { columns, rows }: Size): Block[] {
  const digits = dotSizes
    .map((dotSize) => largeDigits(value, dotSize))
    .find((digits) => digits.rows <= rows - railSize && digits.columns <= columns - railSize);
  if (!digits) return [];
  const felt = feltBlock(rows, { words: label, colour: seatColour(0) }, (felt) => {
    digits.draw(
      felt,
      halfOf(felt.columns - digits.columns),
      halfOf(felt.rows - digits.rows + 1),
      palette.gold,
    );
    drawStars(felt, 0, 20);
  });
  return [felt];
}

function pictureOf({ name, progress, best, wins }: PersonCard, size: Size): Block[] {
  if (progress) return staircase(sentence`${asName(name)}'s ladder`, progress.ladder, size);
  const { label, value } = best ?? { label: 'Wins', value: `${wins}` };
  return largeFigure(sentence`${asName(name)}'s ${label.toLowerCase()}`, value, size);
}

/** Somebody with no ladder to climb has their own best to beat. */
const challengeTo = ({ best }: PersonCard): string[] =>
  best ? [`Beat your ${best.label.toLowerCase()} of ${best.value} to set a new record.`] : [];

/** Gives one line for each game, with all of the person's figures in it. */
export const figuresInWords = ({ games }: PersonCard): string[] =>
  games.map(
    ({ title, figures }) =>
      `${title}: ${figures.map(({ label, value }) => `${label} ${value}`).join('. ')}.`,
  );

export function personPage(card: PersonCard): Page {
  const { name, progress } = card;
  return {
    title: 'Statistics',
    tab: name,
    layouts({ columns }) {
      const figures = figuresBlock(card, columns);
      if (!figures) return [];
      const sentences = progress
        ? [...drawLevel(progress, columns), progress.advice]
        : challengeTo(card);
      // Every card keeps the same rows for these, so that its figures stand in the same place.
      const [roomyWords, words] = [
        paragraphs(sentences, columns, 4),
        paragraphs(sentences, columns, 3),
      ];
      const pictures = feltHeights.flatMap((rows) => pictureOf(card, { columns, rows }));
      const withoutPicture = paragraphs(
        [bold(name), ...(progress ? [progress.ladderInWords] : [])],
        columns,
      );
      return [
        // The two lowest pictures are used only where there is no room for empty rows either.
        ...pictures
          .slice(0, -2)
          .map((picture) => [gap(), picture, gap(), roomyWords, figures, gap()]),
        ...pictures.map((picture) => [picture, words, figures]),
        [withoutPicture, paragraphs(sentences, columns), figures],
      ];
    },
    lines: () => [
      bold(name),
      ...(progress ? [progress.ladderInWords, progress.levelInWords, progress.advice] : []),
      ...card.games.flatMap(({ title, figures }) => [
        bold(title),
        ...figures.map(({ label, value }) => `${label} ${value}`),
      ]),
    ],
  };
}
