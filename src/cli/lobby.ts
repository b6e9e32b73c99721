// Where games are started from: a session, with the store, the preferences and the flags.
import type { Game, Table } from '../engine/index.js';
import type { Front } from '../session/front.js';
import { Session } from '../session/session.js';
import type { Arrangement } from '../session/setup.js';
import type { Destination } from '../storage/destinations.js';
import type { SavedGame } from '../storage/folder.js';
import type { Preferences } from '../storage/preferences.js';
import { randomCode } from '../storage/random-code.js';
import { comfortsIn, type PlayFlags } from './flags.js';
import { openStore } from './store.js';
import { tableIn, withFlags } from './table.js';

export type Lobby = ReturnType<typeof openLobby>;

export function openLobby(front: Front, flags: PlayFlags) {
  const store = openStore(front, flags.save !== false);
  const session = new Session(front, store, () => flags.seed ?? randomCode(), comfortsIn(flags), {
    askSetup,
    practice,
  });

  let preferences: Preferences | undefined;
  const remembered = async () =>
    (preferences ??= new (await import('../storage/preferences.js')).Preferences((message) =>
      front.warn(message),
    ));

  async function askSetup(start: Arrangement): Promise<Arrangement> {
    const defaults = { table: tableIn(start.table.game, {}), comforts: comfortsIn({}) };
    const memory = await remembered();
    const arrangement = await (
      await import('../session/setup.js')
    ).askSetup(front, start, defaults, memory.names);
    memory.remember(arrangement, flags.save !== false);
    return arrangement;
  }

  async function practice(player?: string): Promise<void> {
    await (await import('./commands/practice.js')).practiceFromMenu(front, player);
  }

  function start(
    { table, comforts }: Arrangement,
    given: PlayFlags,
    file?: Destination,
  ): Promise<void> {
    session.comforts = comforts;
    const first = session.newGame(table, given.dice);
    return session.play(first, store(first, undefined, file));
  }

  return {
    front,
    flags,
    practice,
    nextSeed: () => session.nextSeed(),

    /** Starts at once. What is remembered plays no part. */
    play: (table: Table, file?: Destination) =>
      start({ table, comforts: comfortsIn(flags) }, flags, file),

    /** Opens setup as it was last time, under any flags that are `given` for this game. */
    async setUp(game: Game, given: PlayFlags, file?: Destination) {
      const last = (await remembered()).of(game);
      const table = last
        ? withFlags(last.table, tableIn(game, given), given)
        : tableIn(game, given);
      return start(
        await askSetup({ table, comforts: comfortsIn(flags, last?.comforts) }),
        given,
        file,
      );
    },

    resume(saved: SavedGame) {
      session.comforts = comfortsIn(flags);
      return session.resume(saved.snapshot, store(saved.snapshot, saved));
    },
  };
}
