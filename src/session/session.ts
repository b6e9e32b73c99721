// One run of the program at the table: a game, the next game, and what lasts between them.
import {
  advance,
  begin,
  type Challenge,
  championOf,
  type Entry,
  type Face,
  Failure,
  firstStarter,
  hasStakes,
  isBetweenGames,
  isOver,
  nameAt,
  nthSeed,
  peopleAmong,
  seedNumber,
  type Snapshot,
  starterAfter,
  stepLimitReached,
  type Table,
  tallyOf,
  withChosenNames,
} from '../engine/index.js';
import { type Comforts, isAnimated } from './comforts.js';
import { Exit, type Front, unlessBack } from './front.js';
import { runGame } from './loop.js';
import { gameOverMenu, isCoached, playersMenu } from './menus.js';
import type { Arrangement } from './setup.js';

export type Save = (snapshot: Snapshot) => void;

/** Starts to keep a game. */
export type Store = (start: Snapshot) => Save;

/** Screens that a game leads to, and that need more than a session knows. */
export interface Detours {
  askSetup(arrangement: Arrangement): Promise<Arrangement>;
  practice(player: string): Promise<void>;
}

/** The banner and the menu are drawn first, with a row kept for this line. */
async function verdictOn(
  front: Front,
  finished: Snapshot,
  table: Table,
): Promise<string | undefined> {
  if (!isCoached(finished)) return undefined;
  await front.preview(gameOverMenu(finished, table, ''));
  return front.work((await finished.setup.game.coach!.load()).verdict(finished));
}

/** The table at which New Game would start. */
function tableOf({ setup, players }: Snapshot): Table {
  const { game, settings, wins } = setup;
  return { game, settings, players: withChosenNames(players), first: firstStarter(setup), wins };
}

export class Session {
  private firstSeed?: string;
  private seedsUsed = 0;
  private readonly passed = new Set<Challenge>();
  /** Marks the series that is between two games as left. */
  private leaveSeries?: () => void;

  constructor(
    private readonly front: Front,
    private readonly store: Store,
    private readonly makeSeed: () => string,
    public comforts: Comforts,
    private readonly detours: Detours,
  ) {}

  nextSeed(): string {
    return nthSeed((this.firstSeed ??= this.makeSeed()), ++this.seedsUsed);
  }

  newGame(table: Table, dice: readonly Face[] = []): Snapshot {
    const [seed, startedAt] = [this.nextSeed(), new Date().toISOString()];
    const series = { startedAt, seed: this.firstSeed!, game: 1, tally: table.players.map(() => 0) };
    return begin({ ...table, seed, dice, startedAt, ...(table.wins && { series }) });
  }

  private rematch(finished: Snapshot, table: Table): Snapshot {
    const { series, startedAt } = finished.setup;
    const next = this.newGame({ ...table, first: starterAfter(finished.setup, 1) });
    if (championOf(finished) !== undefined) return next;
    const earlier = series ?? { startedAt, seed: this.firstSeed!, game: 1 };
    return begin({
      ...next.setup,
      series: { ...earlier, game: earlier.game + 1, tally: tallyOf(finished) },
    });
  }

  private pauseSeries(finished: Snapshot, save: Save): void {
    this.leaveSeries = isBetweenGames(finished)
      ? () => save(advance(finished, { left: true }))
      : undefined;
  }

  /** A game counts as the first of the run, unless it belongs to a series. */
  resume(saved: Snapshot, save: Save): Promise<void> {
    const { seed, series } = saved.setup;
    this.firstSeed = series?.seed ?? seed;
    this.seedsUsed = seedNumber(this.firstSeed, seed)!;
    if (!isOver(saved)) return this.play(saved, save);
    this.pauseSeries(saved, save);
    return this.play(this.rematch(saved, tableOf(saved)));
  }

  private async logIn({ setup: { game, seed } }: Snapshot): Promise<void> {
    const { challenge } = game;
    if (!challenge || this.passed.has(challenge)) return;
    try {
      await this.front.inSecret((dialogue) => challenge.run(seed, dialogue));
    } catch (error) {
      // Going back from the login uses up no seed.
      this.seedsUsed--;
      throw error;
    }
    this.passed.add(challenge);
  }

  /** Plays until the players ask for the main menu. */
  async play(first: Snapshot, saveFirst = this.store(first)): Promise<void> {
    const { front, detours } = this;
    const { game } = first.setup;
    const opponent =
      first.players.findLast(({ strategy }) => strategy)?.strategy ?? game.opponents[0].name;
    let table = tableOf(first);

    // These two tell whether the table changed in a way that calls for a new game.
    const changeTable = async () => {
      const arrangement = await unlessBack(detours.askSetup({ table, comforts: this.comforts }));
      if (arrangement) ({ table, comforts: this.comforts } = arrangement);
      return arrangement !== undefined;
    };
    const askPlayers = async (now: Snapshot) => {
      const players = await unlessBack(playersMenu(front, table, opponent, hasStakes(now)));
      if (!players) return false;
      if (players === 'setup') return changeTable();
      const isNew = peopleAmong(players) !== peopleAmong(table.players);
      table = { ...table, players, first: table.first < players.length ? table.first : 0 };
      return isNew;
    };

    async function changePlayers(now: Snapshot): Promise<Entry[]> {
      if (await askPlayers(now)) return [{ left: true }];
      return table.players.flatMap(({ name }, seat) =>
        name === nameAt(now, seat) ? [] : { seat, name },
      );
    }

    async function practice({ players }: Snapshot) {
      const people = players.flatMap(({ name, strategy }, seat) =>
        strategy ? [] : { label: name, seat, value: name },
      );
      const name =
        people.length > 1
          ? await unlessBack(front.choose({ question: 'Who will practise?', choices: people }))
          : people[0]?.value;
      if (name === undefined) return;
      await front.putAway();
      await detours.practice(name);
    }

    async function whatNext(finished: Snapshot): Promise<'rematch' | 'new' | 'menu'> {
      if (!front.interactive) return isBetweenGames(finished) ? 'rematch' : 'menu';
      const verdict = await verdictOn(front, finished, table);
      for (;;) {
        const next =
          (await unlessBack(front.choose(gameOverMenu(finished, table, verdict)))) ?? 'menu';
        if (next === 'exit') throw new Exit();
        if (next === 'review')
          await front.read(await front.work((await game.loadReview!())(finished)));
        else if (next === 'practice') await practice(finished);
        else if (next !== 'players' && next !== 'setup') return next;
        else if (await (next === 'setup' ? changeTable() : askPlayers(finished))) return 'new';
      }
    }

    try {
      await this.logIn(first);
      for (let [start, save] = [first, saveFirst]; ; save = this.store(start)) {
        const end = await runGame(front, start, {
          ...this.comforts,
          playing: { save, changePlayers },
        });
        const { snapshot } = end;
        // From its first step, a game's own record speaks for the series.
        if (snapshot.steps > 0) this.pauseSeries(snapshot, save);
        if (isOver(snapshot)) await front.finish(end, isAnimated(this.comforts));
        else if (!snapshot.left) throw new Failure(stepLimitReached);
        const next = isOver(snapshot) ? await whatNext(snapshot) : 'new';
        if (next === 'menu') return await front.putAway();
        if (next === 'rematch') {
          start = this.rematch(snapshot, table);
          table = { ...table, first: firstStarter(start.setup) };
        } else {
          this.leaveSeries?.();
          this.leaveSeries = undefined;
          start = this.newGame(table);
        }
      }
    } finally {
      this.leaveSeries = undefined;
    }
  }
}
