// Decides which games get a file, and when a record is marked as abandoned.
//
// A series has no file of its own. The header of each game's record holds the whole table and the
// tally, so Resume needs only the latest record of the series. If that game is unfinished it goes
// on, and if it is finished the next game is worked out from it. So a game gets its file only at
// its first step, and opening a game and leaving again adds nothing to the history. The exception
// is a game that knows something which no earlier record does, such as who has just joined. It gets
// a file at once. When the players start a new game instead of going on, every record that Resume
// could have gone on from is marked as abandoned.
import {
  advance,
  type Entry,
  hasProgress,
  isBetweenGames,
  type PlayerChange,
  presentAt,
  type Snapshot,
  type Table,
} from '../engine/index.js';

/** Brings a game's record up to this snapshot. The first call makes the file. */
export type WriteRecord = (snapshot: Snapshot) => void;

interface OpenGame {
  latest: Snapshot;
  hasFile: boolean;
  readonly write: WriteRecord;
}

function writeNow(game: OpenGame, snapshot = game.latest): void {
  game.latest = snapshot;
  game.hasFile = true;
  game.write(snapshot);
}

const abandon = (game: OpenGame) => writeNow(game, advance(game.latest, { kind: 'abandon' }));

/** Coming and going is always worth a file. Any other change needs a game or a tally to keep. */
const isWorthAFile = (change: PlayerChange | undefined, game: Snapshot) =>
  (change !== undefined && change.kind !== 'rename') || hasProgress(game);

const namesAt = (table: Table) => JSON.stringify(presentAt(table).map(({ name }) => name));

export class SeriesSaver {
  private current: OpenGame;
  /** The next game of the series, if it had to be saved before it began. */
  private next?: OpenGame;
  /** The latest game with a step. Its record carries the series until a later one has a file. */
  private lastPlayed?: OpenGame;
  /** The names at the start of the latest game that was played, or else of this run's first. */
  private lastNames?: string;

  /** `openRecord` gives the function that writes the record of each game after the first. */
  constructor(
    first: { snapshot: Snapshot; write: WriteRecord; isResumed: boolean },
    private readonly openRecord: (start: Snapshot) => WriteRecord,
  ) {
    const { snapshot, write, isResumed } = first;
    this.current = { latest: snapshot, write, hasFile: isResumed };
    if (snapshot.steps > 0) this.lastPlayed = this.current;
    // A resumed game with no step and no tally was saved for its names, so a new game is too.
    if (!isResumed || hasProgress(snapshot)) this.lastNames = namesAt(snapshot.setup);
  }

  /** The game that is being played, as far as it has got. */
  get game(): Snapshot {
    return this.current.latest;
  }

  /** Adds an entry to the game that is being played. */
  add(entry: Entry): void {
    const { current } = this;
    current.latest = advance(current.latest, entry);
    if (entry.kind === 'step') {
      this.lastPlayed = current;
      this.lastNames = namesAt(current.latest.setup);
    }
    if (current.hasFile || entry.kind === 'step') writeNow(current);
  }

  /** Adds a change of players to the game that is being played. */
  changePlayers(change: PlayerChange): void {
    const { current } = this;
    current.latest = advance(current.latest, change);
    if (current.hasFile || isWorthAFile(change, current.latest)) writeNow(current);
  }

  /** Replaces a game that has no step yet with one at another table. */
  restart(start: Snapshot): void {
    writeNow(this.current, start);
  }

  /** Saves the next game before it begins, so that a change to its table outlasts an Exit. */
  saveNextGame(start: Snapshot, change?: PlayerChange): void {
    if (!this.next && !isWorthAFile(change, this.game)) return;
    this.next ??= this.open(start);
    writeNow(this.next, start);
  }

  /** Goes on to the series' next game. If that has been saved already, `start` is not used. */
  beginNextGame(start: Snapshot): void {
    this.current = this.next ?? this.open(start);
    this.next = undefined;
    // The game before the first rematch was in no series, so its record cannot hold the tally.
    const isFirstRematch = start.setup.series?.game === 2 && !start.setup.wins;
    if (isFirstRematch && !this.current.hasFile) writeNow(this.current);
  }

  /** Gives up the series for a new game. `keepsNames` saves that at once if it has other people. */
  beginNewGame(start: Snapshot, keepsNames: boolean): void {
    if (this.next) abandon(this.next);
    if (this.lastPlayed && isBetweenGames(this.lastPlayed.latest)) abandon(this.lastPlayed);
    this.next = this.lastPlayed = undefined;
    this.current = this.open(start);
    if (keepsNames && namesAt(start.setup) !== this.lastNames) writeNow(this.current);
  }

  private open(start: Snapshot): OpenGame {
    return { latest: start, write: this.openRecord(start), hasFile: false };
  }
}
