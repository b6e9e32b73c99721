// Draws the board of a game that is over. The banner takes the place of the felt, and the scores
// stay above it.
import { countPeople, resultOf } from '../../engine/index.js';
import {
  type Banner,
  bannerForms,
  type Block,
  drawBlocks,
  fitsIn,
  gap,
  heightOf,
  palette,
  seatColour,
  shortName,
  type Size,
  type Styled,
  styled,
  textBlock,
  withGaps,
  withShortNames,
  wrap,
} from '../../render/index.js';
import { describeFirstWin, highlightsOf, resultLines, type Scene } from '../../session/ui.js';
import { plainText, sentence, who } from '../../view/index.js';
import { boardSize, longestName } from './layout.js';
import { starPatternAt } from './motion.js';
import { scoreForms } from './scores.js';
import { drawTitleAndTally } from './title.js';

function bannerOf(scene: Scene, time?: number): Banner {
  const { snapshot, firstWin } = scene;
  const { winner } = resultOf(snapshot);
  const lines = [...resultLines(scene), ...describeFirstWin(scene)];
  const highlights = highlightsOf(scene).map((each) => withShortNames(each, longestName));
  if (winner === null)
    return {
      labels: { words: 'A draw', colour: palette.gold },
      headlines: ['Draw'],
      lines,
      highlights,
    };
  // When the computer has beaten the people at the table, nobody feels like celebrating.
  const hasStars = !snapshot.players[winner]!.strategy || countPeople(snapshot.players) === 0;
  const wins = sentence`${who(snapshot, winner)} wins`;
  const words = firstWin ? sentence`${who(snapshot, winner)} beats ${firstWin.beaten.title}` : wins;
  const hasExtraStars = firstWin && !firstWin.next;
  const praise = hasExtraStars ? ['Champion!'] : firstWin ? ['Well done!'] : [];
  return {
    labels: { words, colour: seatColour(winner) },
    headlines: [...praise, plainText(wins), 'Winner'],
    lines,
    highlights,
    starPattern: hasStars ? starPatternAt(time) : undefined,
    hasExtraStars,
  };
}

/**
 * Gives the result as text, for a window with no room for a banner. The winner's name is cut, to
 * leave room for the points.
 */
function inWords(scene: Scene, lines: readonly Styled[], columns: number): Block {
  const { players } = scene.snapshot;
  const { winner } = resultOf(scene.snapshot);
  const shortened = lines.map((line) =>
    winner === null
      ? line
      : plainText(line).replace(players[winner]!.name, () => shortName(players, winner, 10)),
  );
  return textBlock(shortened.flatMap((line) => wrap(styled(line, { bold: true }), columns)));
}

/** `time` is the time since the celebration began. */
export function drawGameOver(
  scene: Scene,
  window: Size,
  { time, messages = [] }: { time?: number; messages?: readonly Styled[] } = {},
): Styled[] {
  const { columns, rows } = boardSize(window);
  const banner = bannerOf(scene, time);
  const title = textBlock(drawTitleAndTally(scene, columns));
  const scores = scoreForms(scene, columns);
  const messageBlock = textBlock(messages);
  const result = inWords(scene, banner.lines, columns);
  // If only one line fits, it is the last, which has the greatest news, such as the end of a
  // series.
  const smallestLayout = [scores.at(-1)!, inWords(scene, banner.lines.slice(-1), columns)];

  /**
   * Puts the largest scores that fit between the blocks above and below, with a gap on either side
   * if there is room.
   */
  function withScoresBetween(above: Block, below: readonly Block[], forms = scores) {
    const room = rows - heightOf([above, ...below]);
    const form = forms.find((form) => fitsIn(form, room));
    return form && [above, ...withGaps(form, above.rows > 0 ? room : 0), ...below];
  }
  // The banner shrinks before the scores lose anything. The last gap keeps the menu apart.
  const banners = [...bannerForms(banner, columns), result];
  const whole = scores.filter(({ showsEverything }) => showsEverything);
  const blocks =
    banners
      .map((form) => withScoresBetween(title, [form, messageBlock, gap()], whole))
      .find(Boolean) ??
    withScoresBetween(title, [result, messageBlock, gap()]) ??
    withScoresBetween(gap(0), [result, messageBlock]) ??
    smallestLayout;
  return drawBlocks(blocks, columns).lines().slice(0, rows);
}
