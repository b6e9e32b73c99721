// Decides what setup shows when it is opened from the main menu or by a command.
import { asNewTable, type Game, isSamePerson, type Member, type Table } from '../engine/index.js';
import { withWaiting } from '../session/winner-stays-on.js';
import { defaultOptions, optionsIn, type PlayFlags } from './flags.js';
import type { CliSession } from './open-session.js';
import { plainTableWith, withFlags } from './table-from-flags.js';

/** Gives the options of the game's last setup, except where a flag says otherwise. */
export const rememberedOptions = ({ context, flags, preferences }: CliSession, game: Game) =>
  optionsIn(flags, preferences.of(game)?.options ?? defaultOptions(context.stdout));

/** Gives the people of the latest game that had more of them than this one can seat. */
function companyFor(game: Game, { waitingLine }: CliSession, latestFirst: readonly Table[]) {
  const latestOfEach = latestFirst.filter(
    (table) => table === latestFirst.find((other) => other.game === table.game),
  );
  const companies = latestOfEach.map((table) => waitingLine.companyAt(table));
  return companies.find(({ length }) => length > game.seats.most) ?? [];
}

/**
 * Opens setup as it was last time, except where a flag says otherwise. A game that has never been
 * set up opens with the names that were used in another. So does one to which a larger company has
 * just come, if its seats were for other people.
 */
export async function setUp(session: CliSession, game: Game, flags: PlayFlags): Promise<void> {
  const { preferences } = session;
  const tables = [...session.latestTables, ...preferences.tables()];
  const company = companyFor(game, session, tables);
  let table = preferences.of(game)?.table ?? plainTableWith(game, preferences.names());
  const hasJustCome = company.length > 0 && tables[0]?.game !== game;
  const isInCompany = ({ name }: Member) => company.some((each) => isSamePerson(each, name));
  if (hasJustCome && !table.members.every(isInCompany))
    table = { ...table, members: plainTableWith(game, company).members };
  session.options = rememberedOptions(session, game);
  const chosen = await session.askSetup(withFlags(table, flags), company);
  session.table = withWaiting(asNewTable(chosen), company);
}
