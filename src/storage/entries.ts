// The lines of a record after its header. Each kind is listed once, in `kinds`.
import * as v from 'valibot';
import { BadValue, IllegalStep } from '../common/index.js';
import { type Entry, faces, type Game, type Move } from '../engine/index.js';
import { check, parseJson } from './json.js';

const number = v.number();
/** A change of players is for a seat, or for a member of the table who has none. */
const change = <Fields extends v.ObjectEntries>(fields: Fields) =>
  v.object({ seat: v.optional(number), member: v.optional(number), ...fields });

const step = v.object({
  seat: number,
  move: v.string(),
  faces: v.optional(v.array(v.picklist(faces)), []),
  end: v.optional(v.literal('finished')),
});

/** A line is of the first kind whose `field` it has, and otherwise a step. `sample` is any value for that. */
const kinds = [
  { field: 'joins', sample: '', schema: v.object({ joins: v.string() }) },
  { field: 'name', sample: '', schema: change({ name: v.string() }) },
  { field: 'leavesTo', sample: '', schema: change({ leavesTo: v.string() }) },
  { field: 'returns', sample: true, schema: change({ returns: v.literal(true) }) },
  { field: 'hint', sample: true, schema: v.object({ seat: number, hint: v.literal(true) }) },
  { field: 'move', sample: '', schema: step },
  { field: 'end', sample: 'left', schema: v.object({ end: v.literal('left') }) },
];

/** A line as it is written, with seats and members counted from 1. */
export type Line = v.InferOutput<(typeof kinds)[number]['schema']>;

const has = (value: unknown, field: string) =>
  typeof value === 'object' && value !== null && field in value;

const schemaOf = (value: unknown) => kinds.find(({ field }) => has(value, field))?.schema ?? step;

/** Undefined if the text is no line of a record. */
export function lineIn(text: string): Line | undefined {
  const value = parseJson(text);
  const result = v.safeParse(schemaOf(value), value);
  return result.success ? result.output : undefined;
}

export function parseLine(value: unknown): Line {
  if (has(value, 'seats'))
    throw new BadValue('A second record starts here. Give each its own file.');
  return check(schemaOf(value), value, 'It is neither a step nor a change of players.');
}

export function entryOf(line: Line, seats: number): Entry {
  if ('joins' in line) return line;
  if ('hint' in line) return { ...line, seat: line.seat - 1 };
  // Whether the game has such a move is for `advance` to say.
  if ('move' in line)
    return { seat: line.seat - 1, move: line.move as Move['name'], faces: line.faces };
  if ('end' in line) return { left: true };
  const { seat, member = seat, ...what } = line;
  if (member === undefined) throw new BadValue('"seat" is missing.');
  if (seat !== undefined && seat > seats) throw new IllegalStep(`There is no player ${seat}.`);
  return { member: member - 1, ...what };
}

export function lineOf(entry: Entry, seats: number, isOver: boolean): object {
  if ('left' in entry) return { end: 'left' };
  if ('joins' in entry) return entry;
  if ('member' in entry) {
    const { member, ...what } = entry;
    return { [member < seats ? 'seat' : 'member']: member + 1, ...what };
  }
  const seat = entry.seat + 1;
  if ('hint' in entry) return { seat, hint: true };
  const faces = entry.faces.length > 0 ? entry.faces : undefined;
  return { seat, move: entry.move, faces, end: isOver ? 'finished' : undefined };
}

/**
 * Whether a crash or a full disk kept the last line from being written whole. That is so if the
 * tail of some sample would turn it into a valid line.
 */
export function isCutShort(text: string, hasLineEnd: boolean, game: Game): boolean {
  if (parseJson(text) !== undefined || (hasLineEnd && text.endsWith('}'))) return false;
  const moves: string[] = game.moves.map(({ name }) => name);
  const samples = [
    ...moves.map((move) => ({ seat: 1, move, faces: [1, 1], end: 'finished' })),
    ...kinds.flatMap(({ field, sample }) =>
      ['seat', 'member'].map((whose) => ({ [whose]: 1, [field]: sample })),
    ),
  ].map((sample) => JSON.stringify(sample));
  const isValid = (line?: Line) => line && (!('move' in line) || moves.includes(line.move));
  return samples.some((sample) =>
    [...sample].some((_, at) => isValid(lineIn(text + sample.slice(at)))),
  );
}
