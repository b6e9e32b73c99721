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
  type Snapshot,
} from '../engine/index.js';
import { isHeader, makeHeader, parseHeader } from './header.js';
import { check, parseJson } from './json.js';
import { whyNoHeader, whyNotJson } from './mishaps.js';

/** Whether a record's text shows that nothing follows from it, so a search can pass it unparsed. */
export function showsEnd(text: string): boolean {
  const end = /"end":"(finished|left)"\}\s*$/.exec(text.slice(-30))?.[1];
  return end === 'left' || (end === 'finished' && !/"series": ?\{/.test(text));
}

const line = (value: object) => `${JSON.stringify(value)}\n`;

/** The line that brings a game to this snapshot: the header, or an entry. */
export function makeLine(snapshot: Snapshot): string {
  const { setup, entry } = snapshot;
  if (!entry) return line(makeHeader(setup));
  if ('left' in entry) return line({ end: 'left' });
  const seat = entry.seat + 1;
  if ('name' in entry) return line({ seat, name: entry.name });
  const faces = entry.faces.length > 0 ? entry.faces : undefined;
  return line({ seat, move: entry.move, faces, end: isOver(snapshot) ? 'finished' : undefined });
}

export const makeLines = (snapshot: Snapshot): string[] => courseOf(snapshot).map(makeLine);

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
  left: v.object({ end: v.literal('left') }),
};

function parseEntry(value: unknown): Entry & { end?: string } {
  if (v.is(schemas.left, value)) return { left: true };
  const isRename = typeof value === 'object' && value !== null && 'name' in value;
  if (typeof value === 'object' && value !== null && 'seats' in value)
    throw new BadValue('A second record starts here. Give each its own file.');
  const entry = check(
    isRename ? schemas.rename : schemas.step,
    value,
    'It is neither a step nor a change of name.',
  );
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
    if (!isHeader(first)) throw new BadValue(whyNoHeader(lines, number));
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
