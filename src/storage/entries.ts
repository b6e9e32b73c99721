// The lines of a record after its header. Each kind is listed once, in `lineKinds`.
import * as v from 'valibot';
import { BadValue } from '../common/index.js';
import { type Entry, faces, type Game, IllegalStep, type Move } from '../engine/index.js';
import { checkFields, parseJson } from './json.js';

const number = v.number();
/** A change of players names a seat, or else a member of the table who has no seat. */
const change = <Fields extends v.ObjectEntries>(fields: Fields) =>
  v.object({ seat: v.optional(number), member: v.optional(number), ...fields });

const step = v.object({
  seat: number,
  move: v.string(),
  faces: v.optional(v.array(v.picklist(faces)), []),
  end: v.optional(v.literal('finished')),
});

/**
 * A line is of the first kind whose `field` it has, and otherwise it is a step. `sample` is any
 * valid value of that field.
 */
const lineKinds = [
  { field: 'joins', sample: '', schema: v.object({ joins: v.string() }) },
  { field: 'name', sample: '', schema: change({ name: v.string() }) },
  { field: 'leavesTo', sample: '', schema: change({ leavesTo: v.string() }) },
  { field: 'returns', sample: true, schema: change({ returns: v.literal(true) }) },
  { field: 'hint', sample: true, schema: v.object({ seat: number, hint: v.literal(true) }) },
  { field: 'move', sample: '', schema: step },
  { field: 'end', sample: 'left', schema: v.object({ end: v.literal('left') }) },
];

/** A line as it is written, with seats and members counted from 1. */
export type Line = v.InferOutput<(typeof lineKinds)[number]['schema']>;

const has = (value: unknown, field: string) =>
  typeof value === 'object' && value !== null && field in value;

const schemaOf = (value: unknown) =>
  lineKinds.find(({ field }) => has(value, field))?.schema ?? step;

/** Gives undefined if the text is not a line of a record. */
export function tryParseLine(text: string): Line | undefined {
  const value = parseJson(text);
  const result = v.safeParse(schemaOf(value), value);
  return result.success ? result.output : undefined;
}

export function parseLine(value: unknown): Line {
  if (has(value, 'seats'))
    throw new BadValue('A second record starts here. Give each its own file.');
  return checkFields(schemaOf(value), value, 'It is neither a step nor a change of players.');
}

/** A line has no `kind`, so it is told by its fields. `seats` is how many the game has. */
export function entryOf(line: Line, seats: number): Entry {
  if ('joins' in line) return { kind: 'join', name: line.joins };
  if ('hint' in line) return { kind: 'hint', seat: line.seat - 1 };
  // `advance` will check that the game has such a move.
  if ('move' in line)
    return {
      kind: 'step',
      seat: line.seat - 1,
      move: line.move as Move['name'],
      faces: line.faces,
    };
  if ('end' in line) return { kind: 'abandon' };

  const { seat } = line;
  const number = line.member ?? seat;
  if (number === undefined) throw new BadValue('"seat" is missing.');
  if (seat !== undefined && seat > seats) throw new IllegalStep(`There is no player ${seat}.`);
  const member = number - 1;
  if ('name' in line) return { kind: 'rename', member, name: line.name };
  if ('leavesTo' in line) return { kind: 'leave', member, standIn: line.leavesTo };
  return { kind: 'return', member };
}

/** `isOver` is set if this entry ended the game. */
export function lineOf(entry: Entry, seats: number, isOver: boolean): object {
  const seatOrMember = (member: number) => ({ [member < seats ? 'seat' : 'member']: member + 1 });
  switch (entry.kind) {
    case 'step': {
      const faces = entry.faces.length > 0 ? entry.faces : undefined;
      return {
        seat: entry.seat + 1,
        move: entry.move,
        faces,
        end: isOver ? 'finished' : undefined,
      };
    }
    case 'hint':
      return { seat: entry.seat + 1, hint: true };
    case 'rename':
      return { ...seatOrMember(entry.member), name: entry.name };
    case 'join':
      return { joins: entry.name };
    case 'leave':
      return { ...seatOrMember(entry.member), leavesTo: entry.standIn };
    case 'return':
      return { ...seatOrMember(entry.member), returns: true };
    case 'abandon':
      return { end: 'left' };
  }
}

/**
 * Whether a crash or a full disk kept the last line from being written whole. That is taken to be
 * so if the end of some sample line would complete it to a valid line.
 */
export function isCutShort(text: string, hasLineEnd: boolean, game: Game): boolean {
  if (parseJson(text) !== undefined || (hasLineEnd && text.endsWith('}'))) return false;
  const moves: string[] = game.moves.map(({ name }) => name);
  const samples = [
    ...moves.map((move) => ({ seat: 1, move, faces: [1, 1], end: 'finished' })),
    ...lineKinds.flatMap(({ field, sample }) =>
      ['seat', 'member'].map((seatField) => ({ [seatField]: 1, [field]: sample })),
    ),
  ].map((sample) => JSON.stringify(sample));
  const isValid = (line?: Line) => line && (!('move' in line) || moves.includes(line.move));
  return samples.some((sample) =>
    [...sample].some((_, index) => isValid(tryParseLine(text + sample.slice(index)))),
  );
}
