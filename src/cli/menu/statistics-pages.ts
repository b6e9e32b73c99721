// The main menu's Statistics. It has a card for each person, then everybody's results, and then the
// dice.
import { counted } from '../../common/index.js';
import { games } from '../../games/index.js';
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
import type { Stats } from '../../progress/statistics.js';
import { gatherStatistics, nameInResults, type Statistics, verdictOnDice } from '../stats/cards.js';
import { statsReport } from '../stats/stats-report.js';
import { renameLabel, renamePerson } from './rename-person.js';

const noResults =
  'Finish a game, and each person who played gets a card here, with their wins and their records.';

function everybodyPage(stats: Stats): Page {
  if (stats.players.length === 0)
    return { ...messagePage('Statistics', 'No results yet', [noResults]), tab: 'Everybody' };
  const results = games.map(({ name, title }) => ({
    title,
    players: stats.players
      .filter(({ game }) => game === name)
      .map((player) => ({
        ...player,
        name: nameInResults(player, stats),
        isPerson: player.strategy === null,
      }))
      .sort((a, b) => b.won - a.won),
  }));
  return resultsPage(
    results.filter(({ players }) => players.length > 0),
    `${counted(stats.games, 'game')} finished so far. A full bar means that every game was won.`,
  );
}

export function statisticsPages(statistics: Statistics): PagesWithText {
  const { stats, cards } = statistics;
  const { counts, pValue } = stats.dice;
  const remark =
    pValue === null
      ? 'Each roll in a finished game makes one bar grow.'
      : 'Even fair dice never make six bars quite equal.';
  return {
    pages: [
      ...cards.map(personPage),
      everybodyPage(stats),
      dicePage(counts, [verdictOnDice(stats.dice), remark]),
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
  while (await ui.showPages(statisticsPages(statistics)))
    if (await unlessBack(renamePerson(session, statistics))) statistics = await gather();
}
