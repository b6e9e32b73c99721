// The main menu's Statistics. Its pages are each person's card, everybody's results and the dice.
import { counted } from '../../common/index.js';
import { isSamePerson } from '../../engine/index.js';
import { games } from '../../games/index.js';
import { gatherStatistics, type Statistics } from '../../progress/statistics.js';
import {
  dicePage,
  messagePage,
  type Page,
  type PagesWithText,
  personPage,
  resultsPage,
} from '../../render/index.js';
import { unlessBack } from '../../session/ui.js';
import type { CliSession } from '../open-session.js';
import { cardOf, peopleWithCards } from '../progress/cards.js';
import { nameInResults, statsReport, verdictOnDice } from '../progress/stats-report.js';
import { renameLabel, renamePerson } from './rename-person.js';

const noResults =
  'Finish a game, and each person who played gets a card here, with their wins and their bests.';

function everybodyPage(statistics: Statistics): Page {
  if (statistics.results.length === 0)
    return { ...messagePage('Statistics', 'No results yet', [noResults]), tab: 'Everybody' };
  const results = games.map(({ name, title }) => ({
    title,
    players: statistics.results
      .filter(({ game }) => game === name)
      .map((player) => ({
        ...player,
        name: nameInResults(player, statistics),
        isPerson: player.strategy === null,
      }))
      .sort((a, b) => b.won - a.won),
  }));
  return resultsPage(
    results.filter(({ players }) => players.length > 0),
    `${counted(statistics.finishedGames, 'game')} finished so far. A full bar means that every game was won.`,
  );
}

export function statisticsPages(statistics: Statistics): PagesWithText {
  const { counts, pValue } = statistics.dice;
  const remark =
    pValue === null
      ? 'Each roll in a finished game makes one bar grow.'
      : 'Even fair dice never make six bars quite equal.';
  return {
    pages: [
      ...peopleWithCards(statistics).map(cardOf).map(personPage),
      everybodyPage(statistics),
      dicePage(counts, [verdictOnDice(statistics.dice), remark]),
    ],
    turnLabel: 'Other pages',
    action: renameLabel,
    text: (columns) => statsReport(statistics).lines(columns),
  };
}

export async function showStatistics(session: CliSession): Promise<void> {
  const { context, ui } = session;
  const gather = () =>
    ui.workUnlessLeft(gatherStatistics(context.home, (message) => ui.warn(message)));
  let statistics = await gather();
  let open = 0;
  const onTurn = (page: number) => (open = page);
  while (await ui.showPages({ ...statisticsPages(statistics), initial: open, onTurn })) {
    const shown = peopleWithCards(statistics)[open];
    const newName = await unlessBack(renamePerson(session, statistics.people, shown));
    if (newName === undefined) continue;
    statistics = await gather();
    open = Math.max(
      0,
      peopleWithCards(statistics).findIndex(({ name }) => isSamePerson(name, newName)),
    );
  }
}
