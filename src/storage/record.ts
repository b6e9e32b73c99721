// The text of a record. docs/saved-games.md describes the format.
import * as v from 'valibot';
import { faces, parseSeed } from '../core/dice.js';
import { BadValue, Failure, IllegalStep } from '../core/errors.js';
import type { Game } from '../core/game.js';
import { limits } from '../core/limits.js';
import {
  advance,
  begin,
  type Entry,
  type GameRecord,
  isOver,
  type Play,
  type Setup,
} from '../core/play.js';
import { bySeat, parseName } from '../core/players.js';
import { parseOpponent, pickSettings, settingsOf } from '../core/settings.js';
import { games } from '../games/index.js';

const format = 'rollstand';
const version = 1;

/** In the last line of a game that cannot be resumed, so a search can pass over it unparsed. */
export const endMark = '"end":';

const line = (value: object) => `${JSON.stringify(value)}\n`;

function makeHeader({ setup, startedAt }: GameRecord): string {
  const { game, settings, seed, dice, players } = setup;
  return line({
    format,
    version,
    startedAt,
    game: game.name,
    rules: settings,
    seed,
    dice,
    seats: players,
  });
}

export function makeEntry(entry: Entry, finishes: boolean): string {
  if ('left' in entry) return line({ end: 'left' });
  const seat = entry.seat + 1;
  if ('name' in entry) return line({ seat, name: entry.name });
  const faces = entry.faces.length > 0 ? entry.faces : undefined;
  return line({ seat, move: entry.move, faces, end: finishes ? 'finished' : undefined });
}

export const makeLines = (record: GameRecord, finished: boolean): string[] => [
  makeHeader(record),
  ...record.entries.map((entry, index) =>
    makeEntry(entry, finished && index === record.entries.length - 1),
  ),
];

const face = v.picklist(faces);
const seat = v.pipe(
  v.picklist([1, 2]),
  v.transform((seat) => (seat === 1 ? 0 : 1)),
);
const player = v.object({ name: v.string(), strategy: v.nullable(v.string()) });
const schemas = {
  kind: v.object({ format: v.literal(format), version: v.unknown() }),
  header: v.object({
    version: v.literal(version),
    startedAt: v.pipe(
      v.string(),
      v.isoTimestamp(),
      v.check((time) => !Number.isNaN(Date.parse(time))),
    ),
    game: v.picklist(games.map(({ name }) => name)),
    rules: v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])),
    seed: v.string(),
    dice: v.pipe(v.array(face), v.maxLength(limits.dice)),
    seats: v.strictTuple([player, player]),
  }),
  step: v.object({
    seat,
    move: v.string(),
    faces: v.optional(v.array(face), []),
    end: v.optional(v.literal('finished')),
  }),
  rename: v.object({ seat, name: v.string() }),
  left: v.object({ end: v.literal('left') }),
};

function check<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue);
  if (field === null) throw new BadValue('It is neither a step nor a change of name.');
  const fault =
    issue.input === undefined ? 'is missing' : `cannot be ${issue.received.slice(0, 40)}`;
  throw new BadValue(`"${field}" ${fault}.`);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function parseSettings(game: Game, given: Record<string, string | number | boolean>): object {
  const settings = new Map(settingsOf(game));
  for (const [key, value] of Object.entries(given)) {
    const setting = settings.get(key);
    if (!setting) throw new BadValue(`${game.title} has no rule called "${key}".`);
    const parsed = setting.parse ? setting.parse(String(value)) : Boolean(value);
    if (parsed !== value) throw new BadValue(`"rules.${key}" cannot be ${JSON.stringify(value)}.`);
  }
  return pickSettings(game, given);
}

function parseHeader(value: unknown): { setup: Setup; startedAt: string } {
  if (!v.is(schemas.kind, value)) throw new BadValue('This is not a rollstand record.');
  if (typeof value.version === 'number' && value.version > version) {
    throw new BadValue(
      `Format version ${value.version} is newer than this program reads, so update rollstand.`,
    );
  }
  const { startedAt, rules, seed, dice, seats, game: name } = check(schemas.header, value);
  const game = games.find((game) => game.name === name)!;
  const players = bySeat((seat) => {
    const { name, strategy } = seats[seat];
    return {
      name: parseName(name, seat === 1 ? seats[0].name.trim() : undefined),
      strategy: strategy === null ? null : parseOpponent(game, strategy),
    };
  });
  return {
    startedAt,
    setup: { game, settings: parseSettings(game, rules), seed: parseSeed(seed), dice, players },
  };
}

function parseEntry(value: unknown): Entry & { end?: string | undefined } {
  if (value === undefined) throw new BadValue('It is not valid JSON.');
  if (v.is(schemas.left, value)) return { left: true };
  const isRename = typeof value === 'object' && value !== null && 'name' in value;
  return check(isRename ? schemas.rename : schemas.step, value);
}

/** The start of a line that a crash or a full disk kept from being written whole. */
const isCutShort = (text: string, hasLineEnd: boolean) =>
  /^\{("|$)/.test(text) && !(hasLineEnd && text.endsWith('}')) && parseJson(text) === undefined;

export interface ParsedRecord {
  readonly record: GameRecord;
  /** Where the record leaves the game. */
  readonly play: Play;
}

/** Checks every line by playing it. `source` names the file in errors. */
export function parseRecord(lines: readonly string[], source: string): ParsedRecord {
  const filled = lines
    .map((text, index) => ({ text: text.trim(), number: index + 1 }))
    .filter(({ text }) => text);
  const [header = { text: '', number: 1 }, ...rest] = filled;
  const last = rest.at(-1);
  if (last && isCutShort(last.text, last.number < lines.length)) rest.pop();

  let { number } = header;
  try {
    const { setup, startedAt } = parseHeader(parseJson(header.text));
    let play = begin(setup);
    const entries = rest.map((line) => {
      number = line.number;
      const { end, ...entry } = parseEntry(parseJson(line.text));
      play = advance(play, entry);
      if (end && !isOver(play))
        throw new IllegalStep('It says that the game is finished, but the game is not.');
      return entry;
    });
    return { record: { setup, startedAt, entries }, play };
  } catch (error) {
    if (!(error instanceof BadValue || error instanceof IllegalStep)) throw error;
    throw new Failure(`${source}, line ${number}: ${error.message}`);
  }
}
