// Draws the board of a game that is over. The banner takes the place of the felt, and the scores
// stay above it.
import {
  countPeople,
  nameAt,
  playersWithTitles,
  resultOf,
  type Seat,
  seriesWinnerOf,
  tallyOf,
} from '../../engine/index.js';
import {
  type Banner,
  bannerForms,
  type Block,
  bold,
  drawBlocks,
  fitsIn,
  gap,
  heightOf,
  palette,
  seatColour,
  seriesBannerForms,
  shortName,
  type Size,
  type Styled,
  textBlock,
  withGaps,
  withShortNames,
  wrapAll,
} from '../../render/index.js';
import { goodNewsOf, highlightsOf, resultLines, type Scene } from '../../session/scene.js';
import {
  describeFirstWin,
  describeGains,
  describeGamesToLevel,
  plainText,
  sentence,
  type Sentence,
  who,
} from '../../view/index.js';
import { boardSize, longestName } from './layout.js';
import { starPatternAt } from './motion.js';
import { scoreForms } from './scores.js';
import { drawTitleAndTally } from './title.js';

/** Gives the seat of whoever has just won a series. A game that is only watched ends none. */
const seriesWinnerIn = ({ snapshot, watching }: Scene) =>
  watching ? undefined : seriesWinnerOf(snapshot);

/** Gives the words on the rail, and the headlines to try. */
function wordsOfWin(scene: Scene, winner: Seat): { words: Sentence; headlines: string[] } {
  const { snapshot, firstWin } = scene;
  // A computer goes by its title here. The rail has both its names, to show that they are one.
  const { name } = playersWithTitles(snapshot)[winner]!;
  const title = name === nameAt(snapshot, winner) ? '' : ` (${name})`;
  const wins = sentence`${who(snapshot, winner)}${title} wins`;
  if (seriesWinnerIn(scene) !== undefined) {
    const tally = tallyOf(snapshot);
    const score = tally.length === 2 ? `, ${tally[winner]} to ${tally[1 - winner]}` : '';
    return { words: sentence`${wins} the series${score}`, headlines: [name, 'Winner'] };
  }
  const headlines = [`${name} wins`, 'Winner'];
  if (!firstWin) return { words: wins, headlines };
  return {
    words: sentence`${who(snapshot, winner)} beats ${firstWin.beaten.title}`,
    headlines: [firstWin.next ? 'Well done!' : 'Champion!', ...headlines],
  };
}

function bannerOf(scene: Scene, time?: number): Banner {
  const { snapshot, firstWin, progress = [] } = scene;
  const { winner } = resultOf(snapshot);
  const gain = ['level', 'best'].find((kind) => progress.some((item) => item.kind === kind));
  const notice = gain && `A new ${gain}!`;
  const text = {
    lines: resultLines(scene),
    goodNews: [...goodNewsOf(scene), ...describeGamesToLevel(progress)],
    highlights: highlightsOf(scene).map((each) => withShortNames(each, longestName)),
  };
  if (winner === null)
    return {
      ...text,
      labels: { words: 'A draw', colour: palette.gold, notice },
      headlines: ['Draw'],
    };
  // When the computer has beaten the people at the table, nobody feels like celebrating.
  const hasStars = !snapshot.players[winner]!.strategy || countPeople(snapshot.players) === 0;
  const { words, headlines } = wordsOfWin(scene, winner);
  return {
    ...text,
    labels: { words, colour: seatColour(winner), notice },
    headlines,
    starPattern: hasStars ? starPatternAt(time) : undefined,
    hasExtraStars: firstWin && !firstWin.next,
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
  return textBlock(wrapAll(shortened.map(bold), columns));
}

/**
 * The lowest window has room for the greatest news, such as the end of a series, and for the scores
 * or a new best or level.
 */
function smallestLayout(scene: Scene, scores: Block, columns: number): Block[] {
  const greatestNews = [...resultLines(scene), ...describeFirstWin(scene.firstWin)].slice(-1);
  const gains = describeGains(scene.progress);
  const words = inWords(scene, [...greatestNews, ...gains], columns);
  return gains.length > 0 ? [words] : [scores, words];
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
  const messageBlock = textBlock(wrapAll(messages, columns));
  const result = inWords(scene, [...banner.lines, ...banner.goodNews], columns);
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
  const withCup = seriesWinnerIn(scene) === undefined ? [] : seriesBannerForms(banner, columns);
  const banners = [...withCup, ...bannerForms(banner, columns), result];
  const whole = scores.filter(({ showsEverything }) => showsEverything);
  const blocks =
    banners
      .map((form) => withScoresBetween(title, [form, messageBlock, gap()], whole))
      .find(Boolean) ??
    withScoresBetween(title, [result, messageBlock, gap()]) ??
    withScoresBetween(gap(0), [result, messageBlock]) ??
    smallestLayout(scene, scores.at(-1)!, columns);
  return drawBlocks(blocks, columns).lines().slice(0, rows);
}
