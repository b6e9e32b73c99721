// The main menu's History. It lists the saved games by day, and shows the one under the pointer.
import { isOver, playersWithTitles, titleOf } from '../../engine/index.js';
import { viewOf } from '../../games/views.js';
import { messagePage, singlePage } from '../../render/index.js';
import { highlightsOf } from '../../session/scene.js';
import { type Menu, type ShownGame, unlessBack } from '../../session/ui.js';
import { watchGame } from '../../session/watch.js';
import { asResumable, type SavedGame, SavedGames } from '../../storage/saved-games.js';
import { gameInASentence, joined, plainText } from '../../view/index.js';
import { showReview, whyNoReview } from '../commands/review.js';
import { dayOf, timeOfDay } from '../dates.js';
import { defaultOptions, optionsIn } from '../flags.js';
import type { CliSession } from '../open-session.js';
import { resumeFromMenu } from '../resuming.js';

const title = 'History';

/** The list opens with this many games, and each choice of Older games adds as many again. */
const gamesAtOnce = 50;

const noGames = [
  'Every game that you play is kept here, day by day.',
  'You can watch it again, or go on with it if it is not finished.',
];

function shownGameOf({ snapshot }: SavedGame, now: Date): ShownGame {
  const { game, startedAt } = snapshot.setup;
  // The list calls a computer by its title, so the game above it does too.
  const scene = {
    snapshot: { ...snapshot, players: playersWithTitles(snapshot) },
    view: viewOf(game),
  };
  const when = `${dayOf(startedAt, now)} at ${timeOfDay(startedAt)}.`;
  const highlight = isOver(snapshot) ? highlightsOf(scene).slice(0, 1) : [];
  return { title, scene, caption: joined([when, ...highlight]) };
}

/** Asks what to do with the game, does it, and gives the label of that choice. */
async function openGame(
  session: CliSession,
  saved: SavedGame,
  folder: SavedGames,
): Promise<string> {
  const { context, ui, flags } = session;
  const { snapshot } = saved;
  const canResume = asResumable(saved) && !(await ui.workUnlessLeft(folder.laterGame(snapshot)));
  const choices = [
    { label: 'Replay', description: 'Watch it again' },
    ...(whyNoReview(snapshot)
      ? []
      : [{ label: 'Review', description: 'See which choices mattered' }]),
    ...(canResume ? [{ label: 'Resume', description: 'Go on with it' }] : []),
  ];
  const label = await ui.choose({
    question: `${plainText(gameInASentence(snapshot))}.`,
    choices: choices.map((choice) => ({ ...choice, value: choice.label })),
    gameAbove: () => shownGameOf(saved, session.date()),
  });
  if (label === 'Replay')
    await watchGame(ui, snapshot, {
      ...optionsIn(flags, defaultOptions(context.stdout)),
      canLeave: true,
    });
  if (label === 'Review') await showReview(context, ui, snapshot);
  if (label === 'Resume') await resumeFromMenu(session, saved.id);
  return label;
}

/** Reads the latest games, and sorts them by their start so that each day's stand together. */
function* readLatest(folder: SavedGames, count: number, warn: (message: string) => void) {
  const found: SavedGame[] = [];
  yield* folder.search(warn, (saved) => {
    found.push(saved);
    return found.length > count;
  });
  const startOf = ({ snapshot }: SavedGame) => Date.parse(snapshot.setup.startedAt);
  const games = found.slice(0, count).sort((a, b) => startOf(b) - startOf(a));
  return { games, hasOlder: found.length > count };
}

/** The value of each choice is its index. */
function historyMenu(games: readonly SavedGame[], hasOlder: boolean, now: Date): Menu<number> {
  const choices = games.map(({ snapshot }, value) => ({
    group: dayOf(snapshot.setup.startedAt, now),
    label: titleOf(snapshot.setup),
    description: gameInASentence(snapshot),
    value,
  }));
  return {
    question: 'Which game?',
    choices: hasOlder ? [...choices, { label: 'Older games', value: games.length }] : choices,
    gameAbove: (pointer) => shownGameOf(games[Math.min(pointer, games.length - 1)]!, now),
  };
}

export async function showHistory(session: CliSession): Promise<void> {
  const { context, ui } = session;
  const folder = new SavedGames(context.home);
  let initial = 0;
  for (let count = gamesAtOnce; ; count += gamesAtOnce) {
    const { games, hasOlder } = await ui.workUnlessLeft(
      readLatest(folder, count, (message) => ui.warn(message)),
    );
    if (games.length === 0) {
      await ui.showPages(singlePage(messagePage(title, 'No games yet', noGames)));
      return;
    }
    const menu = historyMenu(games, hasOlder, session.date());
    for (;;) {
      initial = await ui.choose({ ...menu, initial });
      const saved = games[initial];
      if (!saved) break;
      if ((await unlessBack(openGame(session, saved, folder))) === 'Resume') return;
    }
  }
}
