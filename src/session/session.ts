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
  type Player,
  presentAt,
  seedNumber,
  type Snapshot,
  type Start,
  type Table,
  tableAfter,
} from '../engine/index.js';
import { playGame } from './game-loop.js';
import { askWhatNext } from './game-over-menu.js';
import type { Options } from './options.js';
import type { FirstWin, Ui } from './ui.js';

/** A game, with the function that saves each further snapshot of it. */
export interface OpenGame {
  readonly snapshot: Snapshot;
  readonly save: (snapshot: Snapshot, evenWithNoStep?: boolean) => void;
}

/** What a coach adds to the menu after a game. */
export interface Coaching {
  readonly verdict?: string;
  readonly review?: () => Promise<void>;
  readonly firstWin?: FirstWin;
}

export interface Session {
  readonly ui: Ui;
  /** The games of a run take this seed, then `<seed>-2`, `<seed>-3` and so on. */
  firstSeed?: string;
  readonly makeSeed: () => string;
  seedsUsed: number;
  /** The table for the next New Game. */
  table: Table;
  options: Options;
  /** The computer that takes a seat again when the number of people drops to one. */
  opponent?: string | null;
  readonly passedLogins: Set<Challenge>;
  /** Starts to save a new game. */
  readonly store: (start: Snapshot) => OpenGame;
  /** Opens setup on this table, and gives the one that is chosen. It also changes `options`. */
  askSetup(table: Table): Promise<Table>;
  /** Has setup open with the player's new name next time. */
  rememberName(player: Player, name: string): void;
  /** Has setup open with this computer next time. */
  rememberOpponent(strategy: string): void;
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

const upcomingStart = (session: Session): Start => ({
  seed: upcomingSeed(session),
  firstSeed: session.firstSeed!,
  startedAt: new Date().toISOString(),
});

const newGame = (session: Session, dice: readonly Face[] = []): Snapshot =>
  begin({ ...firstGame(session.table, upcomingStart(session)), dice });

const rematchOf = (session: Session, finished: Snapshot, table: Table): Snapshot =>
  begin(nextGame(finished, table, upcomingStart(session)));

async function logIn({ ui, passedLogins }: Session, game: Game, seed: string) {
  const { challenge } = game;
  if (!challenge || passedLogins.has(challenge)) return;
  await ui.logIn(game, challenge, seed);
  passedLogins.add(challenge);
}

/** Asks what follows a finished game. Gives the rematch, or what was chosen instead. */
async function afterGame(session: Session, finished: Snapshot): Promise<OpenGame | 'new' | 'menu'> {
  // A change of players is saved at once, as the header of the game that it is for.
  let early: OpenGame | undefined;
  function keep(table: Table) {
    const snapshot = rematchOf(session, finished, table);
    const { save } = early ?? session.store(snapshot);
    save(snapshot, true);
    early = { snapshot, save };
  }
  const next = await askWhatNext(session, finished, keep);
  if (next.kind === 'main-menu') return 'menu';
  if (next.kind === 'rematch')
    return early ?? session.store(rematchOf(session, finished, next.table));
  session.table = next.table;
  early?.save(advance(early.snapshot, { kind: 'abandon' }));
  return 'new';
}

const namesAt = (table: Table) => JSON.stringify(presentAt(table).map(({ name }) => name));

/**
 * Plays game after game, until the players ask for the main menu. `lastPlayed` is the latest game
 * with a step in it, whose record holds the series until the next game has a step too.
 */
async function playGames(session: Session, first: OpenGame, lastPlayed?: OpenGame) {
  session.opponent = first.snapshot.players.findLast(({ strategy }) => strategy)?.strategy;
  /** Who sat down to the latest game that was played. A game that is resumed with no step has had none. */
  let lastNames =
    lastPlayed?.snapshot.steps === 0 ? '' : namesAt((lastPlayed ?? first).snapshot.setup);
  let game = first;
  for (;;) {
    session.seedsUsed = seedNumber(session.firstSeed!, game.snapshot.setup.seed)!;
    const end = await playGame(session, game);
    if (end.steps > 0) {
      lastPlayed = { snapshot: end, save: game.save };
      lastNames = namesAt(end.setup);
    }
    const next = isOver(end) ? await afterGame(session, end) : 'new';
    if (next === 'menu') return session.ui.close();
    if (next !== 'new') {
      game = next;
      continue;
    }
    if (lastPlayed && isBetweenGames(lastPlayed.snapshot))
      lastPlayed.save(advance(lastPlayed.snapshot, { kind: 'abandon' }));
    lastPlayed = undefined;
    game = session.store(newGame(session));
    // Whoever has come or gone since would be forgotten by an Exit before the first move.
    if (session.ui.interactive && namesAt(session.table) !== lastNames)
      game.save(game.snapshot, true);
  }
}

/** Starts at the session's table. `dice` and `store` serve the first game only. */
export async function startGames(session: Session, dice?: readonly Face[], store = session.store) {
  await logIn(session, session.table.game, upcomingSeed(session));
  await playGames(session, store(newGame(session, dice)));
}

/** A resumed game counts as the first of the run, unless it belongs to a series. */
export async function resumeGames(session: Session, saved: OpenGame): Promise<void> {
  const { snapshot } = saved;
  const { setup } = snapshot;
  session.firstSeed = setup.series?.seed ?? setup.seed;
  session.seedsUsed = seedNumber(session.firstSeed, setup.seed)!;
  session.table = tableAfter(snapshot);
  const first = isOver(snapshot)
    ? session.store(rematchOf(session, snapshot, session.table))
    : saved;
  await logIn(session, setup.game, first.snapshot.setup.seed);
  await playGames(session, first, saved);
}
