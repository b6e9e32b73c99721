// The menu after a game.
import { inFull } from '../common/index.js';
import {
  championOf,
  isBetweenGames,
  perSeat,
  type Player,
  playersAt,
  readyToPlay,
  settled,
  type Snapshot,
  soloAt,
  type Table,
  tableAfter,
  withChange,
} from '../engine/index.js';
import { viewOf } from '../games/views.js';
import { isAnimated } from './options.js';
import { askPlayers } from './players-menu.js';
import type { Coaching, Session } from './session.js';
import { mayStartAfresh } from './shared-questions.js';
import { Exit, type Menu, unlessBack } from './ui.js';

type Next = 'rematch' | 'new' | 'menu';

function describeRematch(finished: Snapshot, table: Table) {
  const { game, series } = finished.setup;
  const what =
    championOf(finished) === undefined ? `game ${(series?.game ?? 1) + 1}` : 'a new series';
  return game.seats.anyStarts
    ? `${table.members[readyToPlay(table).first]!.name} starts ${what}`
    : `On to ${what}`;
}

/** Who is in the next game and on how many wins, if they are not those who played this one. */
function describeTable(finished: Snapshot, table: Table): string | undefined {
  const players = playersAt(table);
  const who = (each: readonly Player[]) =>
    each.map(({ name, standsInFor }) => [name, standsInFor]).join('\n');
  if (who(players) === who(finished.players)) return undefined;
  const wins = players.map(({ wins }) => (championOf(finished) === undefined ? wins : 0));
  return `Next at the table: ${inFull(perSeat(players, wins))}.`;
}

function gameOverMenu(
  finished: Snapshot,
  table: Table,
  { verdict, review, firstWin }: Coaching,
): Menu<Next | 'climb' | 'review' | 'players' | 'exit'> {
  const isInSeries = finished.setup.wins !== undefined && isBetweenGames(finished);
  const next = soloAt(playersAt(table)) && firstWin?.next;
  return {
    preface: describeTable(finished, table) ?? verdict,
    question: 'What next?',
    choices: [
      {
        label: isInSeries ? 'Next game' : 'Rematch',
        value: 'rematch',
        description: describeRematch(finished, table),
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
 * Gives what comes next, with the table for a rematch. For a new game, it sets the session's table.
 * `keep` is told of each table that has to outlast an Exit. On a pipe nothing is asked.
 */
export async function askWhatNext(
  session: Session,
  finished: Snapshot,
  keep: (table: Table) => void,
): Promise<{ next: Next; table: Table }> {
  const { ui } = session;
  let table = tableAfter(finished);
  if (!ui.interactive) return { next: isBetweenGames(finished) ? 'rematch' : 'menu', table };
  const coaching = await session.coach(finished);
  const { firstWin } = coaching;
  const view = viewOf(finished.setup.game);
  if (firstWin) ui.celebrate({ snapshot: finished, view, firstWin }, isAnimated(session.options));
  let isKept = isBetweenGames(finished);
  for (;;) {
    const next = (await unlessBack(ui.choose(gameOverMenu(finished, table, coaching)))) ?? 'menu';
    if (next === 'exit') throw new Exit();
    if (next === 'rematch' || next === 'menu') return { next, table };
    if (next === 'review') await unlessBack(coaching.review!());
    if (next === 'new' && (await mayStartAfresh(ui, finished))) {
      session.table = table;
      return { next, table };
    }
    if (next === 'climb') {
      session.opponent = firstWin!.next!.name;
      session.table = withChange(table, { kind: 'set-opponent', strategy: session.opponent });
      session.rememberOpponent(session.opponent);
      return { next: 'new', table };
    }
    const answer = next === 'players' && (await askPlayers(session, finished, table));
    if (!answer) continue;
    if (answer === 'new') return { next: answer, table };
    if ('members' in answer) {
      keep(answer);
      return { next: 'rematch', table: answer };
    }
    table = settled(withChange(table, answer));
    // After a single game, a new name is no reason to save the next.
    isKept ||= answer.kind !== 'rename';
    if (isKept) keep(table);
  }
}
