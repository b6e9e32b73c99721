// The menu after a game.
import {
  championOf,
  isBetweenGames,
  nameAt,
  type Snapshot,
  starterAfter,
  type Table,
} from '../engine/index.js';
import { changePlayers } from './players-menu.js';
import type { Coaching, Session } from './session.js';
import { Exit, type Menu, unlessBack } from './ui.js';

type Next = 'rematch' | 'new' | 'menu';

function describeRematch(finished: Snapshot, table: Table) {
  const { setup } = finished;
  const seat = starterAfter(setup, 1);
  const what =
    championOf(finished) === undefined ? `game ${(setup.series?.game ?? 1) + 1}` : 'a new series';
  return setup.game.seats.anyStarts ? `${nameAt(table, seat)} starts ${what}` : `On to ${what}`;
}

function gameOverMenu(
  finished: Snapshot,
  table: Table,
  { verdict, review }: Coaching,
): Menu<Next | 'review' | 'players' | 'exit'> {
  const isInSeries = finished.setup.wins !== undefined && isBetweenGames(finished);
  return {
    preface: verdict,
    question: 'What next?',
    choices: [
      {
        label: isInSeries ? 'Next game' : 'Rematch',
        value: 'rematch',
        description: describeRematch(finished, table),
      },
      {
        label: 'New Game',
        value: 'new',
        key: 'n',
        description: 'Back to 0 wins',
      },
      ...(review ? [{ label: 'Review', value: 'review' } as const] : []),
      { label: 'Players', value: 'players', key: 'p' },
      { label: 'Main menu', value: 'menu' },
      { label: 'Exit', value: 'exit' },
    ],
    hasWayBack: true,
  };
}

/** On a pipe nothing is asked: a series goes on, and any other game is the last. */
export async function askWhatNext(session: Session, finished: Snapshot): Promise<Next> {
  const { ui } = session;
  if (!ui.interactive) return isBetweenGames(finished) ? 'rematch' : 'menu';
  const coaching = await session.coach(finished);
  for (;;) {
    const next =
      (await unlessBack(ui.choose(gameOverMenu(finished, session.table, coaching)))) ?? 'menu';
    if (next === 'exit') throw new Exit();
    if (next === 'review') await unlessBack(coaching.review!());
    else if (next !== 'players') return next;
    else if (await changePlayers(session, finished)) return 'new';
  }
}
