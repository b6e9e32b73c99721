// The menu after a game.
import {
  countPeople,
  isBetweenGames,
  type Player,
  type PlayerChange,
  playersAt,
  resultOf,
  type Seat,
  seatForNextGame,
  seriesWinnerOf,
  type Snapshot,
  soloGameOf,
  type Table,
  tableAfter,
  withChange,
  withStarterInRange,
} from '../engine/index.js';
import { viewOf } from '../games/views.js';
import { perSeat, plainText, sentence, who, withCommas } from '../view/index.js';
import { isAnimated } from './options.js';
import { askPlayers } from './players-menu.js';
import type { Coaching, Session } from './session.js';
import { confirmLeaving, confirmNewGame } from './shared-questions.js';
import { type Choice, Exit, type Menu, unlessBack } from './ui.js';

/** What follows a finished game, and the table at which it is played. */
export type Next =
  { readonly kind: 'rematch' | 'new-game'; readonly table: Table } | { readonly kind: 'main-menu' };

type Item =
  | { readonly kind: 'rematch' | 'new-game' | 'players' | 'main-menu' | 'exit' }
  | { readonly kind: 'give-way'; readonly seat: Seat; readonly member: number }
  | { readonly kind: 'next-opponent'; readonly strategy: string }
  | { readonly kind: 'review'; readonly show: () => Promise<void> };

function describeRematch(finished: Snapshot, table: Table) {
  const { game, series } = finished.setup;
  const what =
    seriesWinnerOf(finished) === undefined ? `game ${(series?.game ?? 1) + 1}` : 'a new series';
  return game.seats.anySeatMayStart
    ? `${table.members[withStarterInRange(table).first]!.name} starts ${what}`
    : `On to ${what}`;
}

/** Lists the next game's players with their wins, if they are not this game's. */
function describeTable(finished: Snapshot, table: Table): string | undefined {
  const players = playersAt(table);
  const namesOf = (each: readonly Player[]) =>
    each.map(({ name, standsInFor }) => [name, standsInFor]).join('\n');
  if (namesOf(players) === namesOf(finished.players)) return undefined;
  const wins = players.map(({ wins }) => (seriesWinnerOf(finished) === undefined ? wins : 0));
  return `Next at the table: ${plainText(withCommas(perSeat(players, wins)))}.`;
}

/** Offers the loser's seat to whoever is next, if anybody waits. */
function playsTheWinner(
  { waitingLine }: Session,
  finished: Snapshot,
  table: Table,
): Choice<Item> | undefined {
  const [next] = waitingLine.waitingAt(table);
  if (!next || countPeople(finished.players) < 2) return undefined;
  const seat = waitingLine.seatToGiveWay(table, resultOf(finished).winner);
  return {
    label: `${next.name} plays the winner`,
    description: sentence`${who({ players: playersAt(table) }, seat)} waits`,
    value: { kind: 'give-way', seat, member: table.members.indexOf(next) },
  };
}

function gameOverMenu(
  finished: Snapshot,
  table: Table,
  { verdict, review, firstWin }: Coaching,
  nextInLine?: Choice<Item>,
): Menu<Item> {
  const isInSeries = finished.setup.wins !== undefined && isBetweenGames(finished);
  const next = soloGameOf(playersAt(table)) && firstWin?.next;
  const choices: (Choice<Item> | undefined)[] = [
    {
      label: isInSeries ? 'Next game' : 'Rematch',
      value: { kind: 'rematch' },
      description: describeRematch(finished, table),
    },
    nextInLine,
    next && {
      label: `Play ${next.title}`,
      description: next.description,
      value: { kind: 'next-opponent', strategy: next.name },
    },
    { label: 'New Game', value: { kind: 'new-game' }, key: 'n', description: 'Back to 0 wins' },
    review && { label: 'Review', value: { kind: 'review', show: review } },
    { label: 'Players', value: { kind: 'players' }, key: 'p' },
    { label: 'Main menu', value: { kind: 'main-menu' } },
    { label: 'Exit', value: { kind: 'exit' } },
  ];
  return {
    // A first win is praised, and any word of luck or mistakes waits for the review.
    preface: describeTable(finished, table) ?? (firstWin ? undefined : verdict),
    question: 'What next?',
    choices: choices.filter((choice) => choice !== undefined),
    hasBackItem: true,
  };
}

/**
 * Asks what follows a finished game. On a pipe nothing is asked, and only a series goes on.
 * `onNewTable` is told each time that the table of the next game is changed.
 */
export async function askWhatNext(
  session: Session,
  finished: Snapshot,
  onNewTable: (table: Table, change?: PlayerChange) => void,
): Promise<Next> {
  const { ui } = session;
  let table = tableAfter(finished);
  /** Once somebody has come or gone, the loser's seat may no longer be theirs. */
  let haveSeatsChanged = false;
  if (!ui.interactive)
    return isBetweenGames(finished) ? { kind: 'rematch', table } : { kind: 'main-menu' };
  const coaching = await session.coachAfter(finished);
  const { firstWin, progress } = coaching;
  const view = viewOf(finished.setup.game);
  if (firstWin) ui.celebrate({ snapshot: finished, view, firstWin }, isAnimated(session.options));
  if (progress) await ui.announceProgress(progress);

  /** Gives undefined if the menu is to be shown again. */
  async function askAboutPlayers(): Promise<Next | undefined> {
    const answer = await askPlayers(session, finished, table);
    switch (answer.kind) {
      case 'change':
        table = seatForNextGame(withChange(table, answer.change));
        haveSeatsChanged ||= answer.change.kind !== 'rename';
        onNewTable(table, answer.change);
        return undefined;
      case 'same-series':
        onNewTable(answer.table);
        return { kind: 'rematch', table: answer.table };
      case 'new-game':
        return answer;
      case 'back':
        return undefined;
    }
  }

  /** Gives undefined if the menu is to be shown again. */
  async function carryOut(item: Item): Promise<Next | undefined> {
    switch (item.kind) {
      case 'rematch':
        return { kind: 'rematch', table };
      case 'give-way':
        table = withChange(table, item);
        onNewTable(table);
        return { kind: 'rematch', table };
      case 'new-game':
        return (await confirmNewGame(ui, finished)) ? { kind: 'new-game', table } : undefined;
      case 'next-opponent': {
        const { strategy } = item;
        session.opponent = strategy;
        session.rememberOpponent(strategy);
        return { kind: 'new-game', table: withChange(table, { kind: 'set-opponent', strategy }) };
      }
      case 'review':
        await unlessBack(item.show());
        return undefined;
      case 'players':
        return askAboutPlayers();
      case 'main-menu':
        return (await confirmLeaving(session, finished)) ? { kind: 'main-menu' } : undefined;
      case 'exit':
        throw new Exit();
    }
  }

  for (;;) {
    const nextInLine = haveSeatsChanged ? undefined : playsTheWinner(session, finished, table);
    const item = await unlessBack(ui.choose(gameOverMenu(finished, table, coaching, nextInLine)));
    const next = await carryOut(item ?? { kind: 'main-menu' });
    if (next) return next;
  }
}
