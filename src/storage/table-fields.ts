// Reads and writes a table as JSON, in the fields that a header and the preferences share.
import * as v from 'valibot';
import { BadValue, parseWhole, shortenForError } from '../common/index.js';
import {
  fileStrategy,
  type Game,
  limits,
  newMember,
  parseName,
  parseOpponent,
  playersAt,
  settingsFor,
  settingsIn,
  settingsJson,
  startScoresOf,
  type Table,
  withStartScores,
} from '../engine/index.js';
import { gameNamed, games } from '../games/index.js';

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const tableFields = v.object({
  game: v.picklist(games.map(({ name }) => name)),
  rules: v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])),
  seats: v.array(v.object({ name: v.string(), strategy: v.nullable(v.string()) })),
  first: count,
  startScores: v.optional(v.array(count)),
});

/** The seats alone, for a reader that needs nothing else of the table. */
export const seatsField = v.pick(tableFields, ['seats']);

export function fieldsOf(table: Table) {
  const players = playersAt(table);
  return {
    game: table.game.name,
    rules: settingsJson(table),
    seats: players.map(({ name, strategy }) => ({ name, strategy })),
    first: table.first + 1,
    startScores: startScoresOf(players),
  };
}

function parseSettings(game: Game, given: Record<string, string | number | boolean>) {
  const settings = new Map(settingsIn(game.settings));
  for (const [key, value] of Object.entries(given)) {
    const setting = settings.get(key);
    if (!setting) throw new BadValue(`${game.title} has no rule called "${shortenForError(key)}".`);
    const parsed = setting.parse ? setting.parse(String(value)) : Boolean(value);
    if (parsed !== value)
      throw new BadValue(`"rules.${key}" cannot be ${shortenForError(JSON.stringify(value))}.`);
  }
  return settingsFor(game, given);
}

export function parseTable(fields: v.InferOutput<typeof tableFields>, wins?: number | null): Table {
  const { rules, seats, startScores } = fields;
  const game = gameNamed(fields.game);
  const { least, most, anySeatMayStart } = game.seats;
  if (seats.length < least || seats.length > most)
    throw new BadValue(
      `"seats" must list ${least === most ? least : `${least} to ${most}`} players.`,
    );
  const members = seats.map(({ name, strategy }, seat) =>
    newMember(
      parseName(name, seats.slice(0, seat)),
      strategy === null || strategy === fileStrategy ? strategy : parseOpponent(game, strategy),
    ),
  );
  const settings = parseSettings(game, rules);
  const first = parseWhole(`${fields.first}`, '"first"', 1, anySeatMayStart ? seats.length : 1) - 1;
  const table = {
    ...{ game, settings, members, first, firstInSeries: first },
    ...(typeof wins === 'number' && { wins: parseWhole(`${wins}`, '"wins"', 1, limits.wins) }),
  };
  return startScores ? withStartScores(table, startScores, '"startScores"') : table;
}
