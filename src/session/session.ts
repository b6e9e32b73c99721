// One run of the program: a game, the next game, and what lasts between them.
import {
  advance,
  begin,
  type Challenge,
  type Face,
  firstGame,
  type Game,
  isBetweenGames,
  isOver,
  nextGame,
  nthSeed,
  seedNumber,
  type Snapshot,
  type Start,
  type Table,
  tableOf,
} from '../engine/index.js';
import { askWhatNext } from './game-over.js';
import type { Options } from './options.js';
import { playGame } from './play.js';
import type { Ui } from './ui.js';

/** A game, with the function that saves each further snapshot of it. */
export interface OpenGame {
  readonly snapshot: Snapshot;
  readonly save: (snapshot: Snapshot) => void;
}

/** What a coach adds to the menu after a game. */
export interface Coaching {
  readonly verdict?: string;
  readonly review?: () => Promise<void>;
}

export interface Session {
  readonly ui: Ui;
  /** The games of a run take this seed, then `<seed>-2`, `<seed>-3` and so on. */
  firstSeed?: string;
  readonly makeSeed: () => string;
  seedsUsed: number;
  /** What the next game will be played with. Setup and the Players menu change these. */
  table: Table;
  options: Options;
  /** The computer that takes a seat again when the number of people drops to one. */
  opponent?: string | null;
  readonly passedLogins: Set<Challenge>;
  /** Starts to save a new game. */
  readonly store: (start: Snapshot) => OpenGame;
  /** Changes `table` and `options`, unless the player goes back. */
  askSetup(): Promise<void>;
  coach(finished: Snapshot): Promise<Coaching>;
}

function upcomingSeed(session: Session): string {
  session.firstSeed ??= session.makeSeed();
  return nthSeed(session.firstSeed, session.seedsUsed + 1);
}

export function takeSeed(session: Session): string {
  const seed = upcomingSeed(session);
  session.seedsUsed++;
  return seed;
}

const nextStart = (session: Session): Start => ({
  seed: takeSeed(session),
  firstSeed: session.firstSeed!,
  startedAt: new Date().toISOString(),
});

async function logIn({ ui, passedLogins }: Session, { challenge }: Game, seed: string) {
  if (!challenge || passedLogins.has(challenge)) return;
  await ui.logIn(challenge, seed);
  passedLogins.add(challenge);
}

/**
 * Plays game after game, until the players ask for the main menu. `lastPlayed` is the latest game
 * with a step in it, whose record holds the series until the next game has a step too.
 */
async function playGames(session: Session, first: OpenGame, lastPlayed?: OpenGame) {
  const { ui } = session;
  session.table = tableOf(first.snapshot);
  session.opponent = session.table.players.findLast(({ strategy }) => strategy)?.strategy;
  let game = first;
  for (;;) {
    const end = await playGame(session, game);
    if (end.steps > 0) lastPlayed = { snapshot: end, save: game.save };
    const next = isOver(end) ? await askWhatNext(session, end) : 'new';
    if (next === 'menu') return ui.close();
    if (next === 'rematch') {
      game = session.store(begin(nextGame(end, session.table, nextStart(session))));
      session.table = { ...session.table, first: tableOf(game.snapshot).first };
    } else {
      if (lastPlayed && isBetweenGames(lastPlayed.snapshot))
        lastPlayed.save(advance(lastPlayed.snapshot, { left: true }));
      lastPlayed = undefined;
      game = session.store(begin(firstGame(session.table, nextStart(session))));
    }
  }
}

/** Starts at the session's table. `dice` and `store` serve the first game only. */
export async function startGames(
  session: Session,
  dice: readonly Face[] = [],
  store = session.store,
) {
  const { table } = session;
  // The seed is taken only afterwards, so that going back from the login uses none up.
  await logIn(session, table.game, upcomingSeed(session));
  await playGames(session, store(begin({ ...firstGame(table, nextStart(session)), dice })));
}

/** A resumed game counts as the first of the run, unless it belongs to a series. */
export async function resumeGames(session: Session, saved: OpenGame): Promise<void> {
  const { snapshot } = saved;
  const { game, seed, series } = snapshot.setup;
  session.firstSeed = series?.seed ?? seed;
  session.seedsUsed = seedNumber(session.firstSeed, seed)!;
  const first = isOver(snapshot)
    ? session.store(begin(nextGame(snapshot, tableOf(snapshot), nextStart(session))))
    : saved;
  await logIn(session, game, first.snapshot.setup.seed);
  await playGames(session, first, saved);
}
