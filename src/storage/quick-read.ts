// Reads what a record's first and last lines tell. That is far quicker than playing the game
// through, so a search uses it to decide which records it has to read in full.
import * as v from 'valibot';
import { Failure, lineEnd } from '../common/index.js';
import { decodeFile } from './decode.js';
import { tryParseLine } from './entries.js';
import { readSavedBytes } from './files.js';
import type { Home } from './home.js';
import { parseJson } from './json.js';
import { seatsField } from './table-fields.js';

const header = v.object({
  game: v.string(),
  startedAt: v.string(),
  seed: v.string(),
  series: v.nullish(v.object({ startedAt: v.string(), game: v.number() })),
});

export interface RecordSummary extends v.InferOutput<typeof header> {
  /**
   * Whether nothing can be resumed from this record, because it was abandoned, or is finished and
   * in no series.
   */
  readonly isClosed: boolean;
}

function linesOf(home: Home, id: string): string[] {
  try {
    return decodeFile(readSavedBytes(home, id).bytes).trim().split(lineEnd);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return [''];
  }
}

/** Gives undefined for a damaged file. Reading it in full then says what is wrong. */
export function summarizeRecord(home: Home, id: string): RecordSummary | undefined {
  const lines = linesOf(home, id);
  const first = v.safeParse(header, parseJson(lines[0]!));
  if (!first.success) return undefined;
  const last = tryParseLine(lines.at(-1)!);
  const end = last && 'end' in last ? last.end : undefined;
  return {
    ...first.output,
    isClosed: end === 'left' || (end === 'finished' && !first.output.series),
  };
}

/** Who sat at a game. */
export interface RecordSeats {
  /** Every name that a seat had at some point. */
  readonly names: readonly string[];
  readonly strategies: readonly (string | null)[];
  /** Who made the step on the last line, if that is a step. */
  readonly lastSeat?: number;
}

export function readSeats(home: Home, id: string): RecordSeats | undefined {
  const lines = linesOf(home, id);
  const [first, last] = [parseJson(lines[0]!), tryParseLine(lines.at(-1)!)];
  if (!v.is(seatsField, first)) return undefined;
  // Steps are not parsed, because they are nearly all of a record and name nobody.
  const changes = lines
    .slice(1)
    .flatMap((text) => (text.includes('"move":') ? [] : (tryParseLine(text) ?? [])));
  return {
    names: [...first.seats, ...changes].flatMap((each) => ('name' in each ? each.name : [])),
    strategies: first.seats.map(({ strategy }) => strategy),
    lastSeat: last && 'move' in last ? last.seat - 1 : undefined,
  };
}
