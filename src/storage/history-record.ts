// A game's record in the history, which another window may be writing to as well.
import { existsSync } from 'node:fs';
import type { Series, Setup, Snapshot } from '../engine/index.js';
import type { Destination } from './destinations.js';
import { growingLines } from './growing-lines.js';
import type { Home } from './home.js';
import { LineWriter } from './line-writer.js';
import { codeFrom } from './random-code.js';
import { makeLines } from './record.js';
import { mergeGames } from './same-game.js';
import { type SavedGame, tryOpen } from './saved-games.js';

/** What all the records of one run share. */
export interface HistoryContext {
  readonly home: Home;
  readonly newId: () => string;
  readonly date: () => Date;
  readonly warn: (message: string) => void;
  /**
   * A series is known by the time at which it started. When two windows play one series
   * differently, the second gives it a new time, and so has a series of its own. This maps each old
   * time to its new one.
   */
  readonly forkedSeries: Map<string, string>;
}

export class HistoryRecord implements Destination {
  id: string;
  private hasFile: boolean;
  private readonly series?: Series;
  private writer?: LineWriter;
  private linesOf = growingLines((setup) => this.headerOf(setup));

  /** `saved` is the record as it was read, for a game that is being resumed. */
  constructor(
    private readonly context: HistoryContext,
    start: Snapshot,
    private readonly saved?: SavedGame,
  ) {
    this.series = start.setup.series;
    this.hasFile = saved !== undefined;
    this.id = saved?.id ?? this.sharedId() ?? context.newId();
  }

  get name(): string {
    return this.context.home.path;
  }

  /** The ID to resume from, once there is a file. */
  get savedId(): string | undefined {
    return this.hasFile ? this.id : undefined;
  }

  write(snapshot: Snapshot): void {
    const { unwritten } = this.context.home;
    unwritten.delete(this.id);
    try {
      this.writeFile(snapshot);
    } catch (error) {
      unwritten.set(this.id, () => makeLines(snapshot, this.headerOf(snapshot.setup)).join(''));
      throw error;
    }
  }

  private writeFile(snapshot: Snapshot): void {
    const { home } = this.context;
    home.make();
    this.writer ??= new LineWriter(home.pathOf(this.id), this.saved?.fileVersion);
    while (!this.writer.write(this.linesOf(snapshot))) {
      if (this.catchUpWithOtherWindow(snapshot)) break;
    }
    this.hasFile = true;
  }

  /**
   * Deals with a file that another window has changed, and gives whether the snapshot is saved now.
   * If the file holds this game, it gets what it lacks. If not, a new file is begun.
   */
  private catchUpWithOtherWindow(snapshot: Snapshot): boolean {
    const { home } = this.context;
    const changed = tryOpen(home, this.id);
    const merged = changed && mergeGames(changed.snapshot, snapshot);
    if (!merged) {
      this.forkUnderNewId();
      return false;
    }
    if (merged === changed.snapshot) return true;
    const writer = new LineWriter(home.pathOf(this.id), changed.fileVersion);
    return writer.write(growingLines()(merged));
  }

  /** Gives the time by which the series is known in this window. */
  private timeOf({ startedAt }: Series): string {
    return this.context.forkedSeries.get(startedAt) ?? startedAt;
  }

  private headerOf(setup: Setup): Setup {
    if (!setup.series) return setup;
    // A game that is restarted at another table stays in the series that it was opened in.
    const startedAt = this.timeOf(this.series ?? setup.series);
    return { ...setup, series: { ...setup.series, startedAt } };
  }

  /** Every window picks the same ID for a series' later game, and so they find each other. */
  private sharedId(): string | undefined {
    const { series } = this;
    return series && series.game > 1
      ? codeFrom(`${this.timeOf(series)} ${series.game}`)
      : undefined;
  }

  /** Leaves the file to the other window, and saves this window's game in a new one. */
  private forkUnderNewId(): void {
    const { home, newId, date, warn, forkedSeries } = this.context;
    const oldId = this.id;
    do this.id = newId();
    while (existsSync(home.pathOf(this.id)));
    if (this.hasFile || this.sharedId())
      warn(`Game ${oldId} was changed elsewhere, so this window goes on as game ${this.id}.`);
    if (this.series) forkedSeries.set(this.series.startedAt, date().toISOString());
    this.hasFile = false;
    this.writer = new LineWriter(home.pathOf(this.id), undefined, this.writer?.mode);
    this.linesOf = growingLines((setup) => this.headerOf(setup));
  }
}
