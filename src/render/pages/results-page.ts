// Everybody's results in Statistics, as a bar for the share of their games that each has won.
import { type Sentence, sentence } from '../../view/index.js';
import { type Block, heightOf } from '../canvas/blocks.js';
import { fitLine } from '../canvas/fit-names.js';
import { glyph } from '../canvas/glyphs.js';
import { palette } from '../canvas/palette.js';
import { bold, widthOf } from '../canvas/styled.js';
import { widest } from '../canvas/width.js';
import { feltBlock, onFelt, bothRails } from '../pieces/felt.js';
import { cellsFor } from '../reports/bars.js';
import { type Page, paragraphs, withAndWithoutGaps } from './page.js';

export interface GameResults {
  readonly title: string;
  readonly players: readonly {
    readonly name: Sentence;
    readonly isPerson: boolean;
    readonly won: number;
    readonly played: number;
  }[];
}

const narrowestGame = 34;
const longestName = 16;

/** One game's heading and bars. `rowsPerPlayer` is 2 for an empty row above each bar. */
function resultsBlock({ title, players }: GameResults, rowsPerPlayer: number): Block {
  const names = players.map(({ name }) => fitLine(name, longestName));
  const scores = players.map(({ won, played }) => `${won} of ${played}`);
  const nameWidth = Math.max(...names.map(widthOf)) + 1;
  return {
    rows: 1 + rowsPerPlayer * players.length,
    draw(grid) {
      grid.write(0, 0, onFelt(title, palette.gold, true));
      const track = grid.columns - nameWidth - widest(scores) - 1;
      players.forEach(({ isPerson, won, played }, index) => {
        const row = rowsPerPlayer * (index + 1);
        const cells = cellsFor(won / played, track);
        grid.write(
          0,
          row,
          onFelt(names[index]!, isPerson ? palette.words : palette.faintWords, isPerson),
        );
        grid.fill(nameWidth, 2 * row, cells, 2, isPerson ? palette.gold : palette.lostDie);
        grid.write(
          nameWidth + cells,
          row,
          onFelt(glyph('dot').repeat(track - cells), palette.faintWords),
        );
        grid.writeRight(row, onFelt(scores[index]!));
      });
    },
  };
}

/** The games stand side by side if there is room, and otherwise one under another. */
function resultsOnFelt(
  games: readonly GameResults[],
  columns: number,
  rowsPerPlayer: number,
  margin: number,
): Block {
  const blocks = games.map((game) => resultsBlock(game, rowsPerPlayer));
  const inner = columns - bothRails;
  const isSideBySide = inner / games.length >= narrowestGame + 4;
  const rows = isSideBySide
    ? Math.max(...blocks.map(({ rows }) => rows))
    : heightOf(blocks) + margin * (blocks.length - 1);
  const columnsPerGame = isSideBySide ? Math.floor(inner / games.length) : inner;
  return feltBlock(
    rows + bothRails + 2 * margin,
    { words: 'Games won', colour: palette.gold },
    (felt) =>
      blocks.forEach((block, index) => {
        const column = isSideBySide ? index * columnsPerGame : 0;
        const row = isSideBySide ? 0 : heightOf(blocks.slice(0, index)) + margin * index;
        block.draw(felt.area(column + 2, margin + row, columnsPerGame - 4, block.rows));
      }),
  );
}

/** `summary` is a sentence such as "12 finished games." */
export const resultsPage = (games: readonly GameResults[], summary: string): Page => ({
  title: 'Statistics',
  tab: 'Everybody',
  layouts({ columns }) {
    if (columns < narrowestGame + 6) return [];
    const felts = [
      resultsOnFelt(games, columns, 2, 1),
      resultsOnFelt(games, columns, 1, 1),
      resultsOnFelt(games, columns, 1, 0),
    ];
    return felts.flatMap((felt) => withAndWithoutGaps(felt, paragraphs([summary], columns)));
  },
  lines: () => [
    summary,
    ...games.flatMap(({ title, players }) => [
      bold(title),
      ...players.map(({ name, won, played }) => sentence`${name} won ${won} of ${played}`),
    ]),
  ],
});
