// Makes a session, and gives it the saved games, the preferences and the coach.
import { asNewTable, type SoloGame, soloGameOf, type Table, withChange } from '../engine/index.js';
import { games } from '../games/index.js';
import { firstWinIn } from '../progress/ladder.js';
import { progressNewsOf } from '../progress/news.js';
import { isNamedInOtherGames } from '../progress/search.js';
import { type Options, optionsSchema, type TableAndOptions } from '../session/options.js';
import { Seeds } from '../session/seeds.js';
import type { Session } from '../session/session.js';
import { askSetup } from '../session/setup.js';
import type { Ui } from '../session/ui.js';
import { WaitingLine } from '../session/winner-stays-on.js';
import { Preferences } from '../storage/preferences.js';
import { coachingFor } from './commands/review.js';
import type { Context } from './context.js';
import { defaultOptions, optionsIn, type PlayFlags } from './flags.js';
import { makeFairFor } from './progress/make-fair.js';
import { ladderNotesFor } from './progress/ladder-menus.js';
import { RecordSaver } from './record-saver.js';
import { tableFromFlags } from './table-from-flags.js';

export interface CliSession extends Session {
  readonly context: Context;
  readonly flags: PlayFlags;
  readonly records: RecordSaver;
  readonly preferences: Preferences<Options>;
}

export function openSession(context: Context, ui: Ui, flags: PlayFlags): CliSession {
  const { home } = context;
  const usualOptions = defaultOptions(context.stdout);
  const saves = flags.save !== false;
  const preferences = new Preferences(home, (message) => ui.warn(message), saves, optionsSchema);
  const records = new RecordSaver(context, ui, saves);
  const session: CliSession = {
    context,
    ui,
    flags,
    preferences,
    table: tableFromFlags(games[0], {}),
    options: optionsIn(flags, usualOptions),
    latestTables: [],
    lastOptions: new Map(),
    seeds: new Seeds(flags.seed, context.newCode),
    date: () => context.clock.date(),
    waitingLine: new WaitingLine(),
    passedLogins: new Set(),
    records,
    savesGames: saves,
    openRecord: (start) => records.open(start),
    saveAll: () => records.catchUp(),
    coachAfter: async (finished) => ({
      ...(await coachingFor(context, ui, finished)),
      // If games are not saved, the same win or best would be news every time.
      firstWin: saves ? await ui.work(firstWinIn(home, finished)) : undefined,
      progress: saves ? progressNewsOf(home, finished) : undefined,
    }),
    rememberOpponent(strategy) {
      const last = preferences.of(session.table.game);
      if (last && soloGameOf(last.table.members))
        preferences.remember({
          ...last,
          table: withChange(last.table, { kind: 'set-opponent', strategy }),
        });
    },
    rememberName: (player, name) => preferences.rename(player, name, [session.table.game]),
    isNamedInOtherGames: (name, now) => ui.work(isNamedInOtherGames(home, name, now)),
    knownNames: () => preferences.names(),
    async askSetup(table, company) {
      const defaults = { table: tableFromFlags(table.game, {}), options: usualOptions };
      const help = {
        knownNames: preferences.names(),
        company,
        remember({ table, options }: TableAndOptions) {
          preferences.remember({ table: asNewTable(table), options });
          session.latestTables.unshift(table);
        },
        makeFairFor: (table: Table) => makeFairFor(home, ui, table),
        opponentNotesFor: (table: Table, { name }: SoloGame) =>
          ui.workUnlessLeft(ladderNotesFor(home, table, name)),
      };
      const chosen = await askSetup(ui, { table, options: session.options }, defaults, help);
      session.options = chosen.options;
      return chosen.table;
    },
  };
  return session;
}
