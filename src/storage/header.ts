// The first line of a record. docs/saved-games.md describes it, and what earlier versions lack.
import * as v from 'valibot';
import { BadValue, parseWhole, shortenForError, sum } from '../common/index.js';
import {
  faces,
  isAway,
  limits,
  type Member,
  newMember,
  parseName,
  parseSavedSeed,
  playersAt,
  problemWithHeadStarts,
  seedNumber,
  type Setup,
  type Table,
} from '../engine/index.js';
import { checkFields } from './json.js';
import { count, fieldsOf, parseTable, seatsField, tableFields } from './table-fields.js';

const format = 'rollstand';
export const latestVersion = 4;

export function makeHeader(setup: Setup): object {
  const { seed, dice, startedAt, series, members, firstInSeries, wins = null } = setup;
  const { game, rules, first, startScores, seats } = fieldsOf(setup);
  const seriesFields = series && {
    startedAt: series.startedAt,
    game: series.game,
    wins,
    tally: playersAt(setup).map(({ wins }) => wins),
    seed: series.seed,
    first: firstInSeries + 1,
  };
  return {
    ...{ format, version: latestVersion, startedAt, game, rules, first },
    ...{ series: seriesFields ?? null, startScores, seed, dice },
    seats: seats.map((seat, index) => ({ ...seat, filler: members[index]!.isFiller })),
    away: members.filter(isAway).map(({ name, headStart, wins }) => ({ name, headStart, wins })),
  };
}

const time = v.pipe(
  v.string(),
  v.isoTimestamp(),
  v.check((time) => !Number.isNaN(Date.parse(time))),
);

const headerStart = v.object({ format: v.literal(format), version: v.unknown() });
const version = v.object({ version: v.picklist([1, 2, 3, latestVersion]) });
const header = v.object({
  ...version.entries,
  startedAt: time,
  ...tableFields.entries,
  seats: v.array(
    v.object({ ...tableFields.entries.seats.item.entries, filler: v.optional(v.literal(true)) }),
  ),
  startScores: v.array(count),
  seed: v.string(),
  dice: v.pipe(v.array(v.picklist(faces)), v.maxLength(limits.dice)),
  series: v.nullable(
    v.object({
      startedAt: time,
      game: count,
      wins: v.nullable(count),
      tally: v.array(count),
      seed: v.string(),
      first: v.optional(count),
    }),
  ),
  away: v.pipe(
    v.array(v.object({ name: v.string(), headStart: count, wins: count })),
    v.maxLength(limits.members),
  ),
});
type Header = v.InferOutput<typeof header>;

/** Fills in what an earlier version lacks. */
function withLatestFields(value: object): object {
  const given = checkFields(version, value).version;
  const { seats } = checkFields(seatsField, value);
  return {
    ...value,
    ...(given < 2 && { first: 1, series: null }),
    ...(given < 3 && { startScores: seats.map(() => 0) }),
    ...(given < 4 && { away: [] }),
  };
}

/**
 * Gives the seat that started the series. A record before version 4 does not say, so it is counted
 * back from the seat that starts this game.
 */
function firstInSeriesOf({ game, first }: Table, { series, seats: { length } }: Header): number {
  if (!series || !game.seats.anySeatMayStart) return first;
  const seatsPassed = (series.game - 1) % length;
  if (series.first === undefined) return (first + length - seatsPassed) % length;
  return parseWhole(`${series.first}`, '"series.first"', 1, length) - 1;
}

function membersOf(table: Table, { seats, series, away }: Header): Member[] {
  const { tally = seats.map(() => 0), game = 1, wins } = series ?? {};
  const allWins = [...tally, ...away.map(({ wins }) => wins)];
  if (
    tally.length !== seats.length ||
    sum(allWins) >= game ||
    allWins.some((won) => won >= (wins ?? Infinity))
  ) {
    const what = away.length > 0 ? '"series.tally" and the wins in "away"' : '"series.tally"';
    throw new BadValue(
      `${what} cannot be ${shortenForError(JSON.stringify(allWins))} before game ${game}.`,
    );
  }
  if (seats.some(({ filler, strategy }) => filler && !strategy))
    throw new BadValue('Only a computer can be a "filler".');
  return [
    ...table.members.map((member, seat) => ({
      ...member,
      wins: tally[seat]!,
      isFiller: seats[seat]!.filler,
    })),
    ...away.map(({ name, ...own }): Member => ({
      ...newMember(parseName(name), null),
      ...own,
      status: 'away',
    })),
  ];
}

export const isHeader = (value: unknown) => v.is(headerStart, value);

export function parseHeader(value: { version: unknown }): Setup {
  if (typeof value.version === 'number' && value.version > latestVersion) {
    throw new BadValue(
      `Format version ${value.version} is newer than this program reads, so update rollstand.`,
    );
  }
  const fields = checkFields(header, withLatestFields(value));
  const { startedAt, dice, series } = fields;
  const table = parseTable(fields, series?.wins);
  const setup = {
    ...table,
    members: membersOf(table, fields),
    firstInSeries: firstInSeriesOf(table, fields),
    seed: parseSavedSeed(fields.seed),
    dice,
    startedAt,
  };
  const problem = problemWithHeadStarts(setup);
  if (problem) throw new BadValue(problem);
  if (fields.version === 1 && fields.seats.length > setup.game.seats.least)
    throw new BadValue(`In version 1, "seats" must list ${setup.game.seats.least} players.`);
  if (!series) return setup;
  if (seedNumber(series.seed, setup.seed) === undefined)
    throw new BadValue('"seed" does not follow from "series.seed".');
  return {
    ...setup,
    series: { startedAt: series.startedAt, game: series.game, seed: series.seed },
  };
}
