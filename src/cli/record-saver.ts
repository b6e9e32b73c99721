// Writes the records of a run's games, and tells the player what is saved. A write that fails does
// not stop the game, and is tried again at every later step and on every way out of a game.
import { counted, Failure, listed } from '../common/index.js';
import { canGoOn, isBetweenGames, isOver, type Snapshot } from '../engine/index.js';
import type { WriteRecord } from '../session/series-saver.js';
import type { Ui } from '../session/ui.js';
import type { Destination } from '../storage/destinations.js';
import { causeOf } from '../storage/files.js';
import { type HistoryContext, HistoryRecord } from '../storage/history-record.js';
import { gameKey, type SavedGame } from '../storage/saved-games.js';
import type { Context } from './context.js';
import { commandLine } from './suggestions.js';

interface GameInHistory {
  readonly record: HistoryRecord;
  latest: Snapshot;
  /** Set while the file lacks something, or could not be made. */
  isBehind: boolean;
}

const numberOf = ({ setup }: Snapshot) => setup.series?.game ?? 1;

function describeState({ record, isBehind }: GameInHistory): string {
  if (!isBehind) return 'is saved';
  return record.savedId ? 'is saved in part' : 'is not saved';
}

function describeLoss(behind: readonly GameInHistory[]): string | undefined {
  if (behind.length === 0) return undefined;
  const inPart = behind.filter(({ record }) => record.savedId).length;
  const states = Object.entries({ 'not saved': behind.length - inPart, 'saved in part': inPart })
    .filter(([, count]) => count > 0)
    .map(([state, count]) => `${counted(count, 'game')} ${count === 1 ? 'is' : 'are'} ${state}`);
  return `The history still cannot be written, so ${listed(states, 'and')}.`;
}

export class RecordSaver {
  /** The games of the latest series, or the latest game if it is in none. */
  private series: GameInHistory[] = [];
  /** The games of this run whose files are behind, the oldest first. */
  private readonly behind = new Set<GameInHistory>();
  /** The file of --record, by its game's `gameKey`. It is written again after a Resume. */
  private readonly files = new Map<string, Destination>();
  /** The snapshot that the file of --record lacks, after a write to it has failed. */
  private readonly filesBehind = new Map<Destination, Snapshot>();
  private readonly warnedOf = new Set<string>();
  private readonly history: HistoryContext;

  constructor(
    private readonly context: Context,
    private readonly ui: Ui,
    private readonly keepsHistory: boolean,
  ) {
    this.history = {
      home: context.home,
      newId: context.newCode,
      date: () => context.clock.date(),
      warn: (message) => ui.warn(message),
      forkedSeries: new Map(),
    };
    context.exits.atExit(() => this.catchUp());
  }

  /**
   * Writes whatever is behind, and gives whether the history now has every move. The oldest game
   * goes first, so that the latest is also the last one changed.
   */
  catchUp(): boolean {
    for (const game of this.behind) {
      game.isBehind = !this.tryToWrite(game.record, game.latest, 'history');
      if (!game.isBehind) this.behind.delete(game);
    }
    for (const [file, snapshot] of this.filesBehind)
      if (this.tryToWrite(file, snapshot, 'file')) this.filesBehind.delete(file);
    return this.keepsHistory && this.behind.size === 0;
  }

  /** `saved` is the record of a game that is resumed, and `file` is one more place to write it. */
  open(
    start: Snapshot,
    {
      saved,
      file = this.files.get(gameKey(start.setup)),
    }: { saved?: SavedGame; file?: Destination } = {},
  ): WriteRecord {
    const { context, ui } = this;
    if (file) this.files.set(gameKey(start.setup), file);
    // A game that is resumed while its file is behind goes on with the record that it had.
    const game = [...this.behind].find(({ record }) => record.id === saved?.id) ?? {
      record: new HistoryRecord(this.history, start, saved),
      latest: start,
      isBehind: false,
    };
    const { record } = game;
    this.series = saved || numberOf(start) === 1 ? [game] : [...this.series, game];
    context.exits.lastMessage = () => this.lastMessage();
    context.saveStatus = () =>
      this.lastMessage() ??
      `The game is ${record.savedId && !game.isBehind ? 'saved' : 'not saved'}.`;

    return (snapshot) => {
      game.latest = snapshot;
      // A Set keeps an item in its first place, so the game is taken out to make it the latest.
      this.behind.delete(game);
      if (this.keepsHistory) this.behind.add(game);
      if (file) this.filesBehind.set(file, snapshot);
      this.catchUp();
      if (snapshot.isAbandoned && ui.interactive && record.savedId)
        ui.say(
          `To go back to the ${isOver(snapshot) ? 'series' : 'game'} that was left: ${commandLine(context, 'resume', record.savedId)}`,
        );
    };
  }

  /** Gives whether it worked. The player is warned only once about each place. */
  private tryToWrite(
    destination: Destination,
    snapshot: Snapshot,
    place: 'history' | 'file',
  ): boolean {
    try {
      destination.write(snapshot);
      return true;
    } catch (error) {
      // A Failure means that there is no home folder, so there is no name to give.
      const problem =
        error instanceof Failure
          ? `. ${error.message}`
          : ` in ${destination.name}: ${causeOf(error)}.`;
      if (!this.warnedOf.has(place))
        this.ui.warn(`Warning: cannot save the game${problem} Play goes on.`);
      this.warnedOf.add(place);
      return false;
    }
  }

  /** Says how to go on, and what else could not be saved. */
  private lastMessage(): string | undefined {
    const resuming = this.howToResume();
    const others = [...this.behind].filter((game) => !resuming || !this.series.includes(game));
    const sentences = [describeLoss(others), resuming].filter(Boolean);
    return sentences.length > 0 ? sentences.join(' ') : undefined;
  }

  /** Says what is saved and how to go on with it, if there is more to play. */
  private howToResume(): string | undefined {
    const begun = this.series.filter(({ record, isBehind }) => record.savedId ?? isBehind);
    const id = begun.findLast(({ record }) => record.savedId)?.record.savedId;
    const latest = begun.at(-1)?.latest;
    if (!id || !latest || !(canGoOn(latest) || isBetweenGames(latest))) return undefined;
    const command = commandLine(this.context, 'resume', id);
    const what = isOver(latest) ? 'series' : 'game';
    if (!begun.some(({ isBehind }) => isBehind))
      return `The ${what} is saved. To resume it: ${command}`;
    if (begun.length === 1)
      return `An earlier point of the ${what} is saved. To resume it: ${command}`;
    const states = begun.map((game) => `game ${numberOf(game.latest)} ${describeState(game)}`);
    return `Of this series, ${listed(states, 'and')}. To resume what is saved: ${command}`;
  }
}
