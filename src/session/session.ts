// One run of the program at the table: a game, the next game, and what lasts between them.
import {
  begin,
  type Challenge,
  type Entry,
  type Face,
  Failure,
  isOver,
  nameAt,
  nthSeed,
  peopleAmong,
  type Player,
  type Snapshot,
  stepLimitReached,
  type Table,
  usualName,
} from '../engine/index.js';
import { Exit, type Front, unlessBack } from './front.js';
import { type LoopOptions, runGame } from './loop.js';
import { gameOverMenu, playersMenu } from './menus.js';

export type Save = (snapshot: Snapshot) => void;

/** Starts to keep a game. */
export type Store = (start: Snapshot) => Save;

export class Session {
  private firstSeed?: string;
  private seedsUsed = 0;
  private readonly passed = new Set<Challenge>();

  constructor(
    private readonly front: Front,
    private readonly store: Store,
    private readonly makeSeed: () => string,
    private readonly options: LoopOptions,
  ) {}

  nextSeed(): string {
    return nthSeed((this.firstSeed ??= this.makeSeed()), ++this.seedsUsed);
  }

  newGame(table: Table, dice: readonly Face[] = []): Snapshot {
    return begin({ ...table, seed: this.nextSeed(), dice, startedAt: new Date().toISOString() });
  }

  resume(saved: Snapshot, save: Save): Promise<void> {
    [this.firstSeed, this.seedsUsed] = [saved.setup.seed, 1];
    return this.play(saved, save);
  }

  /** Plays until the players ask for the main menu. */
  async play(first: Snapshot, saveFirst = this.store(first)): Promise<void> {
    const { front, options } = this;
    const { game, seed } = first.setup;
    const { challenge } = game;
    const opponent =
      first.players.findLast(({ strategy }) => strategy)?.strategy ?? game.opponents[0].name;
    let players: readonly Player[] = first.players.map((player, seat) => ({
      named: player.name !== usualName(seat, player.strategy),
      ...player,
    }));

    /** Tells whether the number of people changed, which calls for a new game. */
    async function askPlayers(underWay: boolean) {
      const before = peopleAmong(players);
      players = (await unlessBack(playersMenu(front, players, opponent, underWay))) ?? players;
      return peopleAmong(players) !== before;
    }

    async function changePlayers(now: Snapshot): Promise<Entry[]> {
      if (await askPlayers(now.steps > 0)) return [{ left: true }];
      return players.flatMap(({ name }, seat) =>
        name === nameAt(now, seat) ? [] : { seat, name },
      );
    }

    async function wantsAnother(finished: Snapshot): Promise<boolean> {
      while (front.interactive) {
        const next = (await unlessBack(gameOverMenu(front, game))) ?? 'menu';
        if (next === 'exit') throw new Exit();
        if (next === 'menu') break;
        if (next === 'new' || (next === 'players' && (await askPlayers(false)))) return true;
        if (next === 'review' && game.loadReview)
          front.putAway(await front.work((await game.loadReview())(finished)));
      }
      front.putAway();
      return false;
    }

    if (challenge && !this.passed.has(challenge)) {
      await front
        .inSecret((ask) => challenge.run(seed, (line) => front.say(line), ask))
        .catch((error: unknown) => {
          // Going back from the login uses up no seed.
          this.seedsUsed--;
          throw error;
        });
      this.passed.add(challenge);
    }
    for (let [start, save] = [first, saveFirst]; ; save = this.store(start)) {
      const end = await runGame(front, start, { ...options, playing: { save, changePlayers } });
      if (isOver(end.snapshot)) {
        front.finish(end);
        if (!(await wantsAnother(end.snapshot))) return;
      } else if (!end.snapshot.left) throw new Failure(stepLimitReached);
      start = this.newGame({ ...first.setup, players });
    }
  }
}
