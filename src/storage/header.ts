// The first line of a record. docs/saved-games.md describes all three versions.
import * as v from 'valibot';
import {
  BadValue,
  faces,
  fromFile,
  type Game,
  hasHeadStarts,
  limits,
  parseName,
  parseOpponent,
  parseSeed,
  parseWhole,
  rulesOf,
  seedNumber,
  settingsFor,
  settingsIn,
  type Setup,
  startScoresOf,
  sum,
  type Table,
  withStartScores,
} from '../engine/index.js';
import { gameNamed, games } from '../games/index.js';
import { check } from './json.js';

const format = 'rollstand';
const latestVersion = 3;

function fitsVersion1(setup: Setup): boolean {
  const { game, players, first, series } = setup;
  const used = rulesOf(setup);
  const hasLaterRule = settingsIn(game.settings).some(
    ([key, { needsVersion2 }]) => needsVersion2 && key in used,
  );
  return (
    players.length === game.seats.least &&
    first === 0 &&
    !series &&
    !hasLaterRule &&
    players.every(({ strategy }) => strategy !== fromFile && !strategy?.startsWith('rolls:'))
  );
}

export const seatsOf = ({ players }: Table) =>
  players.map(({ name, strategy }) => ({ name, strategy }));

/** In the lowest version that can hold the game. Only version 3 can tell of people who come and go. */
export function makeHeader(setup: Setup, hasComingOrGoing = false): object {
  const { game, seed, dice, startedAt, series, wins = null } = setup;
  const start = { format, version: 1, startedAt, game: game.name, rules: rulesOf(setup) };
  const end = { seed, dice, seats: seatsOf(setup) };
  const needsVersion3 = hasComingOrGoing || hasHeadStarts(setup.players);
  if (!needsVersion3 && fitsVersion1(setup)) return { ...start, ...end };
  const place = series && {
    startedAt: series.startedAt,
    game: series.game,
    wins,
    tally: series.tally,
    seed: series.seed,
  };
  const later = { first: setup.first + 1, series: place ?? null };
  if (!needsVersion3) return { ...start, version: 2, ...later, ...end };
  return { ...start, version: 3, ...later, startScores: startScoresOf(setup.players), ...end };
}

const time = v.pipe(
  v.string(),
  v.isoTimestamp(),
  v.check((time) => !Number.isNaN(Date.parse(time))),
);
export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** The fields that a record and the preferences share. */
export const tableFields = {
  game: v.picklist(games.map(({ name }) => name)),
  rules: v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])),
  seats: v.array(v.object({ name: v.string(), strategy: v.nullable(v.string()) })),
};
const schemas = {
  kind: v.object({ format: v.literal(format), version: v.unknown() }),
  anyVersion: v.object({
    version: v.picklist([1, 2, latestVersion]),
    startedAt: time,
    ...tableFields,
    seed: v.string(),
    dice: v.pipe(v.array(v.picklist(faces)), v.maxLength(limits.dice)),
  }),
  version3: v.object({ startScores: v.array(count) }),
  version2: v.object({
    first: count,
    series: v.nullable(
      v.object({
        startedAt: time,
        game: count,
        wins: v.nullable(count),
        tally: v.array(count),
        seed: v.string(),
      }),
    ),
  }),
};

function parseSettings(game: Game, given: Record<string, string | number | boolean>) {
  const settings = new Map(settingsIn(game.settings));
  for (const [key, value] of Object.entries(given)) {
    const setting = settings.get(key);
    if (!setting) throw new BadValue(`${game.title} has no rule called "${key}".`);
    const parsed = setting.parse ? setting.parse(String(value)) : Boolean(value);
    if (parsed !== value) throw new BadValue(`"rules.${key}" cannot be ${JSON.stringify(value)}.`);
  }
  return settingsFor(game, given);
}

export function parseTable(
  fields: v.InferOutput<v.ObjectSchema<typeof tableFields, undefined>>,
  first: number,
  wins?: number | null,
): Table {
  const { rules, seats } = fields;
  const game = gameNamed(fields.game);
  const { least, most, anyStarts } = game.seats;
  if (seats.length < least || seats.length > most)
    throw new BadValue(
      `"seats" must list ${least === most ? least : `${least} to ${most}`} players.`,
    );
  const players = seats.map(({ name, strategy }, seat) => ({
    name: parseName(name, seats.slice(0, seat)),
    strategy: strategy === null || strategy === fromFile ? strategy : parseOpponent(game, strategy),
  }));
  return {
    game,
    settings: parseSettings(game, rules),
    players,
    first: parseWhole(`${first}`, '"first"', 1, anyStarts ? seats.length : 1) - 1,
    ...(typeof wins === 'number' && { wins: parseWhole(`${wins}`, '"wins"', 1, limits.wins) }),
  };
}

export const isHeader = (value: unknown) => v.is(schemas.kind, value);

export function parseHeader(value: { version: unknown }): Setup {
  if (typeof value.version === 'number' && value.version > latestVersion) {
    throw new BadValue(
      `Format version ${value.version} is newer than this program reads, so update rollstand.`,
    );
  }
  const fields = check(schemas.anyVersion, value);
  const { version, startedAt, dice } = fields;
  const { first, series } =
    version === 1 ? { first: 1, series: null } : check(schemas.version2, value);
  const table = parseTable(fields, first, series?.wins);
  const scores = version === 3 && check(schemas.version3, value).startScores;
  const setup = {
    ...(scores ? withStartScores(table, scores, '"startScores"') : table),
    seed: parseSeed(fields.seed),
    dice,
    startedAt,
  };
  if (version === 1 && setup.players.length > setup.game.seats.least)
    throw new BadValue(`In version 1, "seats" must list ${setup.game.seats.least} players.`);
  if (!series) return setup;

  const { wins, ...place } = series;
  const { tally, game, seed } = place;
  if (
    tally.length !== setup.players.length ||
    sum(tally) >= game ||
    tally.some((won) => won >= (wins ?? Infinity))
  )
    throw new BadValue(`"series.tally" cannot be ${JSON.stringify(tally)} before game ${game}.`);
  if (seedNumber(seed, setup.seed) === undefined)
    throw new BadValue('"seed" does not follow from "series.seed".');
  return { ...setup, series: place };
}
