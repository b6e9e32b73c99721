// The menu after a game.
import {
  championOf,
  inFull,
  isBetweenGames,
  type Lineup,
  nameAt,
  perSeat,
  type Snapshot,
  soloAt,
  starterOf,
  withChange,
  withOpponent,
} from '../engine/index.js';
import { viewOf } from '../games/views.js';
import { mayStartAfresh } from './menus.js';
import { isAnimated } from './options.js';
import { askPlayers } from './players-menu.js';
import type { Coaching, Session } from './session.js';
import { Exit, type Menu, unlessBack } from './ui.js';

type Next = 'rematch' | 'new' | 'menu';

function describeRematch(finished: Snapshot, lineup: Lineup) {
  const { game, series } = finished.setup;
  const what =
    championOf(finished) === undefined ? `game ${(series?.game ?? 1) + 1}` : 'a new series';
  return game.seats.anyStarts
    ? `${nameAt(lineup.table, starterOf(lineup))} starts ${what}`
    : `On to ${what}`;
}

/** Who is in the next game and on how many wins, if they are not those who played this one. */
function describeLineup(finished: Snapshot, { table, tally }: Lineup): string | undefined {
  const names = ({ players }: Pick<Snapshot, 'players'>) =>
    players.map(({ name }) => name).join('\n');
  if (names(table) === names(finished)) return undefined;
  const wins = championOf(finished) === undefined ? tally : tally.map(() => 0);
  return `Next at the table: ${inFull(perSeat(table, wins))}.`;
}

function gameOverMenu(
  finished: Snapshot,
  lineup: Lineup,
  { verdict, review, firstWin }: Coaching,
): Menu<Next | 'climb' | 'review' | 'players' | 'exit'> {
  const isInSeries = finished.setup.wins !== undefined && isBetweenGames(finished);
  const next = soloAt(lineup.table) && firstWin?.next;
  return {
    preface: describeLineup(finished, lineup) ?? verdict,
    question: 'What next?',
    choices: [
      {
        label: isInSeries ? 'Next game' : 'Rematch',
        value: 'rematch',
        description: describeRematch(finished, lineup),
      },
      ...(next
        ? [{ label: `Play ${next.title}`, description: next.description, value: 'climb' } as const]
        : []),
      {
        label: 'New Game',
        value: 'new',
        key: 'n',
        description: 'Back to 0 wins',
      },
      ...(review ? [{ label: 'Review', value: 'review' } as const] : []),
      { label: 'Players', value: 'players', key: 'p' },
      // A longer menu would push the banner away, and Esc leads to the main menu too.
      ...(next ? [] : [{ label: 'Main menu', value: 'menu' } as const]),
      { label: 'Exit', value: 'exit' },
    ],
    hasWayBack: !next,
  };
}

/**
 * Gives what comes next, with the lineup for a rematch. For a new game, it sets the session's table.
 * `keep` is told of each lineup that has to outlast an Exit. On a pipe nothing is asked.
 */
export async function askWhatNext(
  session: Session,
  finished: Snapshot,
  first: Lineup,
  keep: (lineup: Lineup) => void,
): Promise<{ next: Next; lineup: Lineup }> {
  const { ui } = session;
  let lineup = first;
  if (!ui.interactive) return { next: isBetweenGames(finished) ? 'rematch' : 'menu', lineup };
  const coaching = await session.coach(finished);
  const { firstWin } = coaching;
  const view = viewOf(finished.setup.game);
  if (firstWin) ui.celebrate({ snapshot: finished, view, firstWin }, isAnimated(session.options));
  let isKept = isBetweenGames(finished);
  for (;;) {
    const next = (await unlessBack(ui.choose(gameOverMenu(finished, lineup, coaching)))) ?? 'menu';
    if (next === 'exit') throw new Exit();
    if (next === 'rematch' || next === 'menu') return { next, lineup };
    if (next === 'review') await unlessBack(coaching.review!());
    if (next === 'new' && (await mayStartAfresh(ui, finished))) {
      session.table = lineup.table;
      return { next, lineup };
    }
    if (next === 'climb' && (await mayStartAfresh(ui, finished))) {
      session.opponent = firstWin!.next!.name;
      session.table = withOpponent(lineup.table, session.opponent);
      session.rememberOpponent(session.opponent);
      return { next: 'new', lineup };
    }
    const change = next === 'players' && (await askPlayers(session, finished, lineup));
    if (change === 'new') return { next: change, lineup };
    if (!change) continue;
    lineup = withChange(lineup, change);
    // After a single game, a new name is no reason to save the next.
    isKept ||= !('name' in change);
    if (isKept) keep(lineup);
  }
}
