// One run of the program at the table: a game, the next game, and what lasts between them.
import { nthSeed, randomCode } from '../core/dice.js';
import type { Game } from '../core/game.js';
import { canGoOn, type GameRecord, isOver, type Setup } from '../core/play.js';
import { type Seating, seatingOf, seatPlayers } from '../core/players.js';
import { pickSettings } from '../core/settings.js';
import { historyPlace, openJournal, type Place } from '../storage/journal.js';
import type { SavedGame } from '../storage/library.js';
import { screenSize } from '../terminal/appearance.js';
import { Exit, setFarewell } from '../terminal/exits.js';
import type { Front } from '../terminal/front.js';
import { gameOverMenu, playersMenu } from '../terminal/menus.js';
import { type Outcome, playGame } from '../terminal/play.js';
import { commandLine } from './command-line.js';
import type { Flags } from './flags.js';
import { newRecord, paceOf } from './setup.js';

export class Visit {
  private firstSeed: string;
  private seedsUsed = 0;
  private readonly loggedIn = new Set<Game>();
  private readonly warnedOf = new Set<string>();

  constructor(
    readonly front: Front,
    readonly flags: Flags,
  ) {
    this.firstSeed = flags.seed ?? randomCode();
  }

  nextSeed(): string {
    return nthSeed(this.firstSeed, ++this.seedsUsed);
  }

  /** Plays until the players ask for the main menu. `dice` and `file` serve the first game only. */
  start(game: Game, seating: Seating, dice: Setup['dice'] = [], file?: Place): Promise<void> {
    const settings = pickSettings(game, this.flags);
    const record = newRecord({
      game,
      settings,
      seed: this.nextSeed(),
      dice,
      players: seatPlayers(seating),
    });
    return this.playOn(record, seating, { file });
  }

  resume(saved: SavedGame): Promise<void> {
    const { game, seed } = saved.record.setup;
    [this.firstSeed, this.seedsUsed] = [seed, 1];
    return this.playOn(saved.record, seatingOf(saved.play.players, game.opponents[0].name), {
      saved,
    });
  }

  private async playOn(first: GameRecord, seated: Seating, origin: Origin): Promise<void> {
    let outcome = await this.playOne(first, seated, origin);
    for (;;) {
      const seating = isOver(outcome.play) ? await this.afterGame(outcome) : outcome.seating;
      if (!seating) return;
      const setup = {
        ...first.setup,
        seed: this.nextSeed(),
        dice: [],
        players: seatPlayers(seating),
      };
      outcome = await this.playOne(newRecord(setup), seating, {});
    }
  }

  private async playOne(
    record: GameRecord,
    seating: Seating,
    { saved, file }: Origin,
  ): Promise<Outcome> {
    const { front, flags } = this;
    const history =
      flags.save === false ? undefined : historyPlace((message) => front.warn(message), saved);
    let [resumable, behind] = [true, false];
    const save = openJournal(record, [history ?? [], file ?? []].flat(), (place, cause) => {
      behind ||= place === history;
      if (!this.warnedOf.has(place.name))
        front.warn(`Warning: cannot save the game in ${place.name}: ${cause}. Play goes on.`);
      this.warnedOf.add(place.name);
    });
    setFarewell(() => {
      if (!resumable || history?.id === undefined) return undefined;
      return `${behind ? 'An earlier point of the' : 'The'} game is saved. To resume it: ${commandLine('resume', history.id)}`;
    });
    await this.logIn(record.setup);
    return playGame(front, record, seating, {
      pace: paceOf(flags),
      hints: Boolean(flags.hints),
      save(entry, play) {
        [resumable, behind] = [canGoOn(play), false];
        save(entry, isOver(play));
      },
    });
  }

  private async logIn({ game, seed }: Setup): Promise<void> {
    const { challenge } = game;
    if (!challenge || this.loggedIn.has(game)) return;
    await this.front.inSecret((ask) => challenge.run(seed, (line) => this.front.say(line), ask));
    this.loggedIn.add(game);
  }

  /** The seating for another game, if the players want one. */
  private async afterGame({ record, seating: seated }: Outcome): Promise<Seating | undefined> {
    const { front } = this;
    const { game } = record.setup;
    let seating = seated;
    while (front.interactive) {
      const next = await gameOverMenu(front, game);
      if (next === 'exit') throw new Exit();
      if (next === 'new') return seating;
      if (next === 'menu') break;
      if (next === 'players') {
        seating = await playersMenu(front, seating, false);
        if (seating.people !== seated.people) return seating;
      } else if (game.loadReview) {
        const report = await front.work((await game.loadReview())(record));
        front.putAway();
        front.say(...report.lines(screenSize().columns), '');
      }
    }
    front.putAway();
    return undefined;
  }
}

interface Origin {
  readonly saved?: SavedGame;
  readonly file?: Place | undefined;
}
