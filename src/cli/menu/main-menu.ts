import { counted, Failure } from '../../common/index.js';
import {
  type Game,
  isOver,
  playersAt,
  seatOwners,
  type Snapshot,
  tableAfter,
  titleOf,
} from '../../engine/index.js';
import { games } from '../../games/index.js';
import { nextRungOfLastPlayer } from '../../progress/ladder.js';
import { startGames } from '../../session/session.js';
import { type Choice, Exit, type Menu, unlessBack } from '../../session/ui.js';
import { type SavedGame, SavedGames } from '../../storage/saved-games.js';
import { withUi } from '../../terminal/open.js';
import { scoresOf, sentence, type Sentence, who, withCommas } from '../../view/index.js';
import { makeDemo, showDemo } from '../commands/demo.js';
import { practiceFromMenu } from '../commands/practice.js';
import type { Context } from '../context.js';
import type { PlayFlags } from '../flags.js';
import { type CliSession, openSession } from '../open-session.js';
import { setUp } from '../open-setup.js';
import { nextRungChoice } from '../progress/ladder-menus.js';
import { resumeFromMenu } from '../resuming.js';
import { showHistory } from './history.js';
import { showRules } from './rules.js';
import { showStatistics } from './statistics-pages.js';

const gameChoices = <Value>(value: (game: Game) => Value): Choice<Value>[] =>
  games.map((game) => ({ label: game.title, description: game.summary, value: value(game) }));

async function watchDemo(session: CliSession): Promise<void> {
  const { context, ui, flags } = session;
  const game = await ui.choose({
    question: 'Which game?',
    choices: gameChoices((game) => game),
  });
  const { seed } = session.seeds.upcoming();
  session.seeds.markUsed(seed);
  const given = { seed, pace: flags.pace, animation: flags.animation };
  await showDemo(context, ui, await ui.workUnlessLeft(makeDemo(context, game, given)), given, true);
}

type Task = () => Promise<unknown>;

/** With more saved games than this the search is slow, so the menu is shown first. */
const mostGamesBeforeMenu = 20;

/** Gives the scores of a game that is under way, or the wins of those who play a series' next. */
function describeStanding(snapshot: Snapshot): Sentence {
  if (!isOver(snapshot) && (snapshot.steps > 0 || !snapshot.setup.series))
    return scoresOf(snapshot);
  const players = isOver(snapshot) ? playersAt(tableAfter(snapshot)) : seatOwners(snapshot);
  return withCommas(
    players.map(
      ({ wins }, seat) => sentence`${who({ players }, seat)} with ${counted(wins, 'win')}`,
    ),
  );
}

const resumeChoice = (session: CliSession, { id, snapshot }: SavedGame): Choice<Task> => ({
  label: `Resume ${titleOf(snapshot.setup)}`,
  description: describeStanding(snapshot),
  value: () => resumeFromMenu(session, id),
});

/** The pointer starts on the item with the label `pointedAt`, if there is one. */
function mainMenu(
  session: CliSession,
  pointedAt?: string,
  offers: Choice<Task>[] = [],
): Menu<Choice<Task>> {
  const items: Choice<Task>[] = [
    ...gameChoices((game) => () => setUp(session, game, {}).then(() => startGames(session))),
    ...offers,
    { label: 'Practice', value: () => practiceFromMenu(session.context, session.ui) },
    { label: 'History', value: () => showHistory(session) },
    { label: 'Statistics', value: () => showStatistics(session) },
    { label: 'Rules', value: () => showRules(session.ui) },
    { label: 'Watch a demo', value: () => watchDemo(session) },
    { label: 'Exit', value: () => Promise.reject(new Exit()) },
  ];
  return {
    question: 'What would you like to do?',
    choices: items.map((item) => ({ ...item, value: item })),
    initial: Math.max(
      0,
      items.findIndex(({ label }) => label === pointedAt),
    ),
    isMain: true,
  };
}

/** Finds what the saved games add to the menu: a Resume for each game, and the ladder's next. */
async function findOffers(session: CliSession, pointedAt?: string): Promise<Choice<Task>[]> {
  const { context, ui } = session;
  const offers = [];
  try {
    const folder = new SavedGames(context.home);
    if (folder.ids.length > mostGamesBeforeMenu) await ui.preview(mainMenu(session, pointedAt));
    for (const game of games) {
      const unfinished = await ui.work(folder.latestUnfinished(() => undefined, game));
      if (unfinished) offers.push(resumeChoice(session, unfinished));
    }
    const nextRung = await ui.work(nextRungOfLastPlayer(folder));
    if (nextRung) offers.push(nextRungChoice(session, nextRung));
  } catch (error) {
    // The menu still opens if the saved games cannot be read. History then tells the player why.
    if (!(error instanceof Failure)) throw error;
  }
  return offers;
}

/** Opens a session and runs any `first`. At a terminal, the main menu follows until Exit. */
export const startSession = (
  context: Context,
  flags: PlayFlags,
  first?: (session: CliSession) => Promise<void>,
) =>
  withUi(context, async (ui) => {
    const session = openSession(context, ui, flags);
    if (first) await unlessBack(first(session));
    let pointedAt = session.latestTables[0]?.game.title;
    while (ui.interactive) {
      const item = await ui.choose(
        mainMenu(session, pointedAt, await findOffers(session, pointedAt)),
      );
      const [tableBefore] = session.latestTables;
      // A fault of the disk may have passed while the menu was open.
      session.saveAll();
      try {
        await unlessBack(item.value());
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        ui.warn(error.message);
        await ui.close();
      }
      const [table] = session.latestTables;
      pointedAt = table === tableBefore ? item.label : table?.game.title;
    }
  });
