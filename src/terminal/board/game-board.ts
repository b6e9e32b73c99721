// Draws a game in play. It is a pure function from a scene, a time and a size to lines.
import { withSign } from '../../common/index.js';
import {
  drawBlocks,
  type Grid,
  heightOf,
  highlight,
  palette,
  type Size,
  type Styled,
  withShortNames,
  wrap,
} from '../../render/index.js';
import { newsOf, type Scene } from '../../session/scene.js';
import { joined, plainText, type Sentence } from '../../view/index.js';
import { feltContentsOf } from './felt-in-motion.js';
import { boardSize, type Layout, layOut, longestName, rowsForWords } from './layout.js';
import { interpolate, type Motion, phaseAt, shareCountedAt, timeSinceLanding } from './motion.js';
import { scoreForms } from './scores.js';
import { drawTitleAndTally } from './title.js';

/** What a board says besides its scene. */
export interface BoardExtras {
  readonly messages?: readonly Styled[];
  /** Notes take the place of the news. */
  readonly notes?: readonly Styled[];
  readonly motion?: Motion;
}

/** Gives the news that the felt lacks. The announcements come one by one, and then the outlook. */
function newsAt(scene: Scene, since: number): Sentence[] {
  const { snapshot, view } = scene;
  const news = newsOf(scene);
  if (!news) return [];
  const sentences = news.announcements?.map(({ words }) => words) ?? news.sentences.slice(1);
  const all = [...sentences, ...(view.kind === 'rounds' ? view.outlook(snapshot) : [])];
  const phase = phaseAt(news, since);
  return news.announcements?.length && phase < sentences.length ? sentences.slice(0, phase) : all;
}

/** Points that are banked fly from the hand to the lane. */
function drawBankedPoints(
  grid: Grid,
  { snapshot, view }: Scene,
  layout: Layout,
  shareOfWay: number,
): void {
  const { blocks, scores, felt } = layout;
  if (view.kind !== 'race' || !snapshot.lastStep || !felt || shareOfWay === 1) return;
  const { seat, before } = snapshot.lastStep;
  const gain = view.lane(snapshot, seat).score - view.lane(before, seat).score;
  if (gain <= 0) return;
  const topOf = (block: typeof felt) => heightOf(blocks.slice(0, blocks.indexOf(block)));
  const { column, row } = scores.placeOf(seat);
  // They start at about the place of the large number, near the right of the felt.
  grid.write(
    interpolate(grid.columns - 14, column, shareOfWay),
    interpolate(topOf(felt) + 1, topOf(scores) + row, shareOfWay),
    highlight(withSign(gain), palette.gold),
  );
}

/** Chooses the form of each part of the board. Nothing is drawn yet. */
export function layOutBoard(scene: Scene, size: Size, extras: BoardExtras): Layout {
  const { messages = [], notes = [], motion } = extras;
  const { columns } = size;
  const since = timeSinceLanding(scene, motion);
  // While the dice roll, the scene before the step is shown, so that nothing is given away.
  const shownScene = motion && since < 0 ? motion.before : scene;
  const wrapped = (words: Styled) => wrap(withShortNames(words, longestName), columns);

  const { hint } = shownScene;
  const isHintNew = hint && !notes.some((note) => plainText(note) === plainText(hint));
  const news = since < 0 ? [] : newsAt(scene, since);
  // In a narrow window each sentence is a paragraph, so that the first can be dropped alone.
  const sentences = news.length > 1 && columns > 40 ? [joined(news)] : news;
  return layOut(
    {
      title: drawTitleAndTally(shownScene, columns),
      scores: scoreForms(shownScene, columns, { counted: shareCountedAt(since) }),
      feltContents: feltContentsOf(scene, motion),
      words: [
        ...(notes.length > 0 ? [] : sentences.map(wrapped)),
        ...(isHintNew ? [wrapped(hint)] : []),
        ...(notes.length + messages.length > 0 ? [[...messages, ...notes].flatMap(wrapped)] : []),
      ],
      leastWordRows: rowsForWords(columns) + (hint !== undefined ? 1 : 0),
    },
    size,
  );
}

export function drawBoard(scene: Scene, window: Size, extras: BoardExtras = {}): Styled[] {
  const size = boardSize(window);
  const layout = layOutBoard(scene, size, extras);
  const grid = drawBlocks(layout.blocks, size.columns);
  drawBankedPoints(grid, scene, layout, shareCountedAt(timeSinceLanding(scene, extras.motion)));
  return grid.lines().slice(0, size.rows);
}
