// The text of a record. docs/saved-games.md describes the format.
import * as v from 'valibot';
import {
  advance,
  BadValue,
  begin,
  courseOf,
  type Entry,
  faces,
  Failure,
  type Game,
  IllegalStep,
  isOver,
  limits,
  parseName,
  parseOpponent,
  parseSeed,
  settingsIn,
  type Setup,
  type Snapshot,
  withDefaults,
} from '../engine/index.js';
import { games } from '../games/index.js';
import { whyNoHeader, whyNotJson } from './mishaps.js';

const format = 'rollstand';
const version = 1;

/** Ends the text of a game that is over or was left, so a search can pass over it unparsed. */
export const endMark = /"end":"(finished|left)"\}\s*$/;

const line = (value: object) => `${JSON.stringify(value)}\n`;

/** The line that brings a game to this snapshot: the header, or an entry. */
export function makeLine(snapshot: Snapshot): string {
  const { setup, entry } = snapshot;
  if (!entry) {
    const { game, settings: rules, seed, dice, players, startedAt } = setup;
    const seats = players.map(({ name, strategy }) => ({ name, strategy }));
    return line({ format, version, startedAt, game: game.name, rules, seed, dice, seats });
  }
  if ('left' in entry) return line({ end: 'left' });
  const seat = entry.seat + 1;
  if ('name' in entry) return line({ seat, name: entry.name });
  const faces = entry.faces.length > 0 ? entry.faces : undefined;
  return line({ seat, move: entry.move, faces, end: isOver(snapshot) ? 'finished' : undefined });
}

export const makeLines = (snapshot: Snapshot): string[] => courseOf(snapshot).map(makeLine);

const face = v.picklist(faces);
const seat = v.number();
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
    seats: v.array(player),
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

function parseSettings(game: Game, given: Record<string, string | number | boolean>) {
  const settings = new Map(settingsIn(game.settings));
  for (const [key, value] of Object.entries(given)) {
    const setting = settings.get(key);
    if (!setting) throw new BadValue(`${game.title} has no rule called "${key}".`);
    const parsed = setting.parse ? setting.parse(String(value)) : Boolean(value);
    if (parsed !== value) throw new BadValue(`"rules.${key}" cannot be ${JSON.stringify(value)}.`);
  }
  return withDefaults(game.settings, given);
}

function parseHeader(value: { version: unknown }): Setup {
  if (typeof value.version === 'number' && value.version > version) {
    throw new BadValue(
      `Format version ${value.version} is newer than this program reads, so update rollstand.`,
    );
  }
  const { startedAt, rules, seed, dice, seats, game: name } = check(schemas.header, value);
  const game = games.find((game) => game.name === name)!;
  if (seats.length !== game.seats.least)
    throw new BadValue(`"seats" must list ${game.seats.least} players.`);
  const players = seats.map(({ name, strategy }, seat) => ({
    name: parseName(name, seats.slice(0, seat)),
    strategy: strategy === null ? null : parseOpponent(game, strategy),
  }));
  const settings = parseSettings(game, rules);
  return { game, settings, players, first: 0, seed: parseSeed(seed), dice, startedAt };
}

function parseEntry(value: unknown): Entry & { end?: string } {
  if (v.is(schemas.left, value)) return { left: true };
  const isRename = typeof value === 'object' && value !== null && 'name' in value;
  if (typeof value === 'object' && value !== null && 'seats' in value)
    throw new BadValue('A second record starts here. Give each its own file.');
  const entry = check(isRename ? schemas.rename : schemas.step, value);
  // Whether the game has such a move is for `advance` to say.
  return { ...entry, seat: entry.seat - 1 } as Entry;
}

/**
 * Whether a crash or a full disk kept a line from being written whole. It did if the end of some
 * line would complete it.
 */
function isCutShort(text: string, hasLineEnd: boolean, game: Game): boolean {
  if (parseJson(text) !== undefined || (hasLineEnd && text.endsWith('}'))) return false;
  const moves: string[] = game.moves.map(({ name }) => name);
  const steps = moves.map((move) => ({ seat: 1, move, faces: [1, 1], end: 'finished' }));
  const samples = [...steps, { seat: 1, name: '' }, { end: 'left' }].map(line);
  const isEntry = (value: unknown) =>
    v.is(schemas.step, value)
      ? moves.includes(value.move)
      : v.is(schemas.rename, value) || v.is(schemas.left, value);
  return samples.some((sample) =>
    [...sample].some((_, at) => isEntry(parseJson(text + sample.slice(at)))),
  );
}

/** Checks every line by playing it. `source` names the file in errors. */
export function parseRecord(lines: readonly string[], source: string): Snapshot {
  const filled = lines
    .map((text, index) => ({ text: text.trim(), number: index + 1 }))
    .filter(({ text }) => text);
  const [header = { text: '', number: 1 }, ...rest] = filled;
  let { number } = header;
  try {
    const first = parseJson(header.text);
    if (!v.is(schemas.kind, first)) throw new BadValue(whyNoHeader(lines, number));
    let snapshot = begin(parseHeader(first));
    for (const line of rest) {
      number = line.number;
      const value = parseJson(line.text);
      if (value === undefined) {
        if (
          line === rest.at(-1) &&
          isCutShort(line.text, number < lines.length, snapshot.setup.game)
        )
          break;
        throw new BadValue(whyNotJson(line.text));
      }
      const { end, ...entry } = parseEntry(value);
      snapshot = advance(snapshot, entry);
      if (end && !isOver(snapshot))
        throw new IllegalStep('It says that the game is finished, but the game is not.');
    }
    return snapshot;
  } catch (error) {
    if (!(error instanceof BadValue || error instanceof IllegalStep)) throw error;
    throw new Failure(`${source}, line ${number}: ${error.message}`);
  }
}
