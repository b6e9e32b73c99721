// Gives a session what it may not touch itself: the saved games, the preferences and the coach.
import {
  asNewTable,
  type Game,
  type Solo,
  soloAt,
  type Table,
  withChange,
} from '../engine/index.js';
import { games } from '../games/index.js';
import { type Options, optionsSchema } from '../session/options.js';
import { Seeds } from '../session/seeds.js';
import type { Session } from '../session/session.js';
import { askSetup } from '../session/setup.js';
import type { Ui } from '../session/ui.js';
import { Preferences } from '../storage/preferences.js';
import { randomCode } from '../storage/random-code.js';
import { coachingFor } from './commands/review.js';
import { optionsIn, type PlayFlags } from './flags.js';
import { firstWinIn, ladderAt } from './pig/ladder-progress.js';
import { fairnessAt } from './pig/make-fair.js';
import { openStore } from './record-saver.js';
import { tableFor, tableIn, withFlags } from './table-from-flags.js';

export interface CliSession extends Session {
  readonly flags: PlayFlags;
  readonly openRecord: ReturnType<typeof openStore>;
  readonly preferences: Preferences<Options>;
}

export function openSession(ui: Ui, flags: PlayFlags): CliSession {
  const saves = flags.save !== false;
  const preferences = new Preferences((message) => ui.warn(message), saves, optionsSchema);
  const session: CliSession = {
    ui,
    flags,
    preferences,
    table: tableIn(games[0], {}),
    options: optionsIn(flags),
    seeds: new Seeds(flags.seed ?? randomCode()),
    passedLogins: new Set(),
    openRecord: openStore(ui, saves),
    coach: async (finished) => ({
      ...(await coachingFor(ui, finished)),
      // A game that is not saved would be a first win again and again.
      firstWin: saves ? await ui.work(firstWinIn(finished)) : undefined,
    }),
    rememberOpponent(strategy) {
      const last = preferences.of(session.table.game);
      if (last && soloAt(last.table.members))
        preferences.remember({
          ...last,
          table: withChange(last.table, { kind: 'set-opponent', strategy }),
        });
    },
    rememberName: (player, name) => preferences.rename(player, name, [session.table.game]),
    async askSetup(table) {
      const defaults = { table: tableIn(table.game, {}), options: optionsIn({}) };
      const help = {
        known: preferences.names(),
        fairnessAt: (table: Table) => fairnessAt(ui, table),
        notesAt: (table: Table, { name }: Solo) => ui.work(ladderAt(table, name)),
      };
      const chosen = await askSetup(ui, { table, options: session.options }, defaults, help);
      preferences.remember({ ...chosen, table: asNewTable(chosen.table) });
      session.options = chosen.options;
      return chosen.table;
    },
  };
  return session;
}

/** Opens setup as it was last time, except where a flag says otherwise. The first time, it knows the names. */
export async function setUp(session: CliSession, game: Game, flags: PlayFlags): Promise<void> {
  const { preferences } = session;
  const last = preferences.of(game);
  const table = withFlags(last?.table ?? tableFor(game, preferences.names()), flags);
  session.options = optionsIn(session.flags, last?.options);
  session.table = asNewTable(await session.askSetup(table));
}
