// A session is one run of the program. It plays game after game, and holds what lasts between them.
import type { Work } from '../common/index.js';
import {
  beginGame,
  type Challenge,
  type Face,
  firstGame,
  type Game,
  type GameSeeds,
  type GameStart,
  isOver,
  nextGame,
  type Player,
  type Snapshot,
  type Table,
  tableAfter,
  tableOf,
} from '../engine/index.js';
import type { FirstWin, ProgressNews } from '../view/index.js';
import { playGame } from './game-loop.js';
import { askWhatNext, type Next } from './game-over-menu.js';
import type { Options } from './options.js';
import type { Seeds } from './seeds.js';
import { SeriesSaver, type WriteRecord } from './series-saver.js';
import type { Ui } from './ui.js';
import type { WaitingLine } from './winner-stays-on.js';

/** What a coach adds to the menu after a game. */
export interface Coaching {
  readonly verdict?: string;
  readonly review?: () => Promise<void>;
  readonly firstWin?: FirstWin;
  /** This search has not been started yet. */
  readonly progress?: Work<ProgressNews[]>;
}

export interface Session {
  readonly ui: Ui;
  readonly seeds: Seeds;
  readonly date: () => Date;
  /** The table for the next New Game. */
  table: Table;
  options: Options;
  /** The tables that were set up, or left for the main menu, in this run. The latest is first. */
  readonly latestTables: Table[];
  /** The options with which each game was last played in this run. */
  readonly lastOptions: Map<Game, Options>;
  /**
   * The strategy of the computer that takes a seat when a person leaves, or when the number of
   * people drops to one.
   */
  opponent?: string | null;
  readonly waitingLine: WaitingLine;
  readonly passedLogins: Set<Challenge>;
  /** This is false under --no-save, which also holds for a saved game that is resumed. */
  readonly savesGames: boolean;
  /** Gives the function that writes the record of a new game. */
  readonly openRecord: (start: Snapshot) => WriteRecord;
  /** Writes whatever is behind, and gives whether the history now has every move. */
  readonly saveAll: () => boolean;
  /**
   * Opens setup on this table, and gives the one that is chosen. It also changes `options`. Setup
   * says who of the `company` would have to wait.
   */
  askSetup(table: Table, company: readonly string[]): Promise<Table>;
  /** The names that setup offers. */
  knownNames(): readonly string[];
  /** Makes setup open with the player's new name next time. */
  rememberName(player: Player, name: string): void;
  /** Whether a person has this name in any saved game but the one that is being played. */
  isNamedInOtherGames(name: string, now: Snapshot): Promise<boolean>;
  /** Makes setup open with this computer next time. */
  rememberOpponent(strategy: string): void;
  coachAfter(finished: Snapshot): Promise<Coaching>;
}

const upcomingStart = (session: Session, seeds = session.seeds.upcoming()): GameStart => ({
  ...seeds,
  startedAt: session.date().toISOString(),
});

const newGame = (session: Session, seeds?: GameSeeds, dice: readonly Face[] = []): Snapshot =>
  beginGame({ ...firstGame(session.table, upcomingStart(session, seeds)), dice });

const rematchOf = (session: Session, finished: Snapshot, table: Table): Snapshot =>
  beginGame(nextGame(finished, table, upcomingStart(session)));

async function logIn({ ui, passedLogins }: Session, game: Game, seed: string) {
  const { challenge } = game;
  if (!challenge || passedLogins.has(challenge)) return;
  await ui.logIn(game, challenge, seed);
  passedLogins.add(challenge);
}

/** Plays the saver's game, and gives what is to follow it. */
async function playAndAskWhatNext(session: Session, saver: SeriesSaver): Promise<Next> {
  session.seeds.markUsed(saver.game.setup.seed);
  session.waitingLine.noteSeats(saver.game.setup);
  const interruption = await playGame(session, saver);
  if (interruption) return interruption;
  const finished = saver.game;
  return askWhatNext(session, finished, (table, change) =>
    saver.saveNextGame(rematchOf(session, finished, table), change),
  );
}

/** Plays game after game, until the players ask for the main menu. */
async function playGames(session: Session, saver: SeriesSaver): Promise<void> {
  session.opponent = saver.game.players.findLast(({ strategy }) => strategy)?.strategy;
  for (;;) {
    const next = await playAndAskWhatNext(session, saver);
    switch (next.kind) {
      case 'rematch':
        saver.beginNextGame(rematchOf(session, saver.game, next.table));
        break;
      case 'new-game':
        session.table = next.table;
        saver.beginNewGame(newGame(session), session.ui.interactive);
        break;
      case 'main-menu':
        session.latestTables.unshift(tableOf(saver.game));
        session.lastOptions.set(saver.game.setup.game, session.options);
        return session.ui.close();
    }
  }
}

/** Starts at the session's table. `dice` and `openRecord` are for the first game only. */
export async function startGames(
  session: Session,
  dice?: readonly Face[],
  openRecord = session.openRecord,
): Promise<void> {
  const seeds = session.seeds.upcoming();
  await logIn(session, session.table.game, seeds.seed);
  const snapshot = newGame(session, seeds, dice);
  const first = { snapshot, write: openRecord(snapshot), isResumed: false };
  await playGames(session, new SeriesSaver(first, session.openRecord));
}

/** Goes on with a saved game, or with the next game of its series if it is finished. */
export async function resumeGames(
  session: Session,
  snapshot: Snapshot,
  write: WriteRecord,
): Promise<void> {
  session.table = tableAfter(snapshot);
  const saver = new SeriesSaver({ snapshot, write, isResumed: true }, session.openRecord);
  if (isOver(snapshot)) saver.beginNextGame(rematchOf(session, snapshot, session.table));
  await logIn(session, snapshot.setup.game, saver.game.setup.seed);
  await playGames(session, saver);
}
