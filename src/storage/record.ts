// The text of a record. docs/saved-games.md describes the format.
import * as v from 'valibot';
import {
  advance,
  BadValue,
  begin,
  snapshotsOf,
  decodeFile,
  type Entry,
  faces,
  Failure,
  type Game,
  IllegalStep,
  isOver,
  lineEnd,
  type Snapshot,
} from '../engine/index.js';
import { isHeader, makeHeader, parseHeader } from './header.js';
import { check, parseJson } from './json.js';

const line = (value: object) => `${JSON.stringify(value)}\n`;

/** The line that brings a game to this snapshot: the header, or an entry. */
export function makeLine(snapshot: Snapshot): string {
  const { setup, entry } = snapshot;
  if (!entry) return line(makeHeader(setup));
  if ('left' in entry) return line({ end: 'left' });
  if ('joins' in entry) return line({ joins: entry.joins });
  const seat = entry.seat + 1;
  if ('leavesTo' in entry) return line({ seat, leavesTo: entry.leavesTo });
  if ('name' in entry) return line({ seat, name: entry.name });
  const faces = entry.faces.length > 0 ? entry.faces : undefined;
  return line({ seat, move: entry.move, faces, end: isOver(snapshot) ? 'finished' : undefined });
}

export const isComingOrGoing = ({ entry }: Snapshot): boolean =>
  entry !== undefined && ('joins' in entry || 'leavesTo' in entry);

/** The header is made from `setup`, if that is given. */
export function makeLines(snapshot: Snapshot, setup = snapshot.setup): string[] {
  const [, ...rest] = snapshotsOf(snapshot);
  return [line(makeHeader(setup, rest.some(isComingOrGoing))), ...rest.map(makeLine)];
}

const face = v.picklist(faces);
const seat = v.number();
const schemas = {
  step: v.object({
    seat,
    move: v.string(),
    faces: v.optional(v.array(face), []),
    end: v.optional(v.literal('finished')),
  }),
  rename: v.object({ seat, name: v.string() }),
  joins: v.object({ joins: v.string() }),
  leaves: v.object({ seat, leavesTo: v.string() }),
  left: v.object({ end: v.literal('left') }),
};

function parseEntry(value: unknown): Entry & { end?: string } {
  if (v.is(schemas.left, value)) return { left: true };
  const has = (field: string) => typeof value === 'object' && value !== null && field in value;
  if (has('seats')) throw new BadValue('A second record starts here. Give each its own file.');
  if (has('joins')) return check(schemas.joins, value);
  const schema = has('name') ? schemas.rename : has('leavesTo') ? schemas.leaves : schemas.step;
  const entry = check(schema, value, 'It is neither a step nor a change of players.');
  // Whether the game has such a move is for `advance` to say.
  return { ...entry, seat: entry.seat - 1 } as Entry;
}

/**
 * Whether a crash or a full disk kept the last line from being written whole. That is so if the
 * tail of some sample line would turn it into a valid entry.
 */
function isCutShort(text: string, hasLineEnd: boolean, game: Game): boolean {
  if (parseJson(text) !== undefined || (hasLineEnd && text.endsWith('}'))) return false;
  const moves: string[] = game.moves.map(({ name }) => name);
  const steps = moves.map((move) => ({ seat: 1, move, faces: [1, 1], end: 'finished' }));
  const samples = [
    ...steps,
    { seat: 1, name: '' },
    { joins: '' },
    { seat: 1, leavesTo: '' },
    { end: 'left' },
  ].map(line);
  const isEntry = (value: unknown) =>
    v.is(schemas.step, value)
      ? moves.includes(value.move)
      : Object.values(schemas).some((schema) => v.is(schema, value));
  return samples.some((sample) =>
    [...sample].some((_, at) => isEntry(parseJson(text + sample.slice(at)))),
  );
}

const beginningOf = (line: string) => `It begins: ${line.slice(0, 30)}`;

function whyNoHeader(line: string): string {
  if (line === '') return 'The file is empty.';
  return `This is not a rollstand record, whose first line is one JSON object with "format":"rollstand". ${beginningOf(line)}`;
}

/** The number of the first line that is not text, if there is one. */
function garbledLine(bytes: Uint8Array, lines: readonly string[]): number | undefined {
  const index = lines.findIndex((line) => line.includes('\ufffd'));
  try {
    // A name may really hold that character, so only strict decoding can tell.
    if (index >= 0) decodeFile(bytes, true);
  } catch {
    return index + 1;
  }
}

/** Checks every line by playing it. `source` names the file in errors. */
export function parseRecord(bytes: Uint8Array, source: string): Snapshot {
  const lines = decodeFile(bytes).split(lineEnd);
  const filled = lines
    .map((text, index) => ({ text: text.trim(), number: index + 1 }))
    .filter(({ text }) => text);
  const [header = { text: '', number: 1 }, ...rest] = filled;
  let { number } = header;
  try {
    const first = parseJson(header.text);
    if (!isHeader(first)) throw new BadValue(whyNoHeader(header.text));
    const garbled = garbledLine(bytes, lines);
    if (garbled) {
      number = garbled;
      throw new BadValue('The text is not UTF-8, so save it as UTF-8.');
    }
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
        throw new BadValue(
          `It is not valid JSON, and each line must be one JSON object. ${beginningOf(line.text)}`,
        );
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
